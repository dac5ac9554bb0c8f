/* What the checks of a game share. They call the game directly, on blocks with guards. */
#ifndef CHECK_GAME_H
#define CHECK_GAME_H

#include "base/memory.h"
#include "check/watchdog.h"
#include "core/game.h"

enum { GUARD_SIZE = 4096, GUARD_BYTE = 0xa5 };

struct game_check {
    const struct game *game;
    struct watchdog *watchdog;
    uint64_t random;
    int mover;
    /* Each is followed by a guard. The two views and the two spare states are scratch. */
    void *state, *spare[2], *view, *spare_view[2];
    gg_move *moves, *spare_moves;
    struct gg_turn turn;
};

/* Each of these checks one side of the contract, and accuses the game if it is broken. */
bool check_names(struct game_check *check);
bool check_drawing(struct game_check *check, const void *view);
bool check_secrets(struct game_check *check);

/* Writes the viewer's view of a state, and checks how that is done. */
bool check_observe(struct game_check *check, const void *state, int viewer, void *view);

/* Checks that nothing was written past the block's `size` bytes. `limit` names that size. */
bool check_guard(const struct game_check *check, const void *block, size_t size, const char *limit);

/* Plays seeded random games, and checks every position. Adds up their moves. */
bool check_game(const struct game *game, struct watchdog *watchdog, uint64_t seed, uint64_t games,
                uint64_t *moves);

#endif

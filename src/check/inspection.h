/* What the checks of a game share. They call the game directly, on blocks with guards. */
#ifndef CHECK_INSPECTION_H
#define CHECK_INSPECTION_H

#include "base/memory.h"
#include "check/witness.h"
#include "referee/game.h"

enum { GUARD_SIZE = 4096, GUARD_BYTE = 0xa5 };

struct inspection {
    const struct game *game;
    struct witness *witness;
    uint64_t random;
    int mover;
    /* Each is followed by a guard. The two views and the two spare states are scratch. */
    void *state, *spare[2], *view, *spare_view[2];
    gg_move *moves, *spare_moves;
    struct gg_turn turn;
};

/* Each of these checks one side of the contract, and accuses the game if it is broken. */
bool check_names(struct inspection *inspection);
bool check_looks(struct inspection *inspection, const void *view);
bool check_secrets(struct inspection *inspection);

/* Writes the viewer's view of a state, and checks how that is done. */
bool check_observe(struct inspection *inspection, const void *state, int viewer, void *view);

/* Checks that nothing was written past the block's `size` bytes. `limit` names that size. */
bool check_guard(const struct inspection *inspection, const void *block, size_t size,
                 const char *limit);

/* Plays seeded random games, and checks every position. Adds up their moves. */
bool check_game(const struct game *game, struct witness *witness, uint64_t seed, uint64_t games,
                uint64_t *moves);

#endif

/*
 * The checks of a game and of a player. Those of a game call it directly, and give it blocks of
 * memory that are followed by guard bytes, so that a write past the end shows.
 */
#ifndef CHECK_CHECKS_H
#define CHECK_CHECKS_H

#include "base/map.h"
#include "base/memory.h"
#include "check/watchdog.h"
#include "referee/player.h"

enum { GUARD_SIZE = 4096, GUARD_BYTE = 0xa5 };

/* What `sample` has done in all the games. */
struct sampling {
    bool was_called, has_succeeded;
    bool has_varied;  /* with the seed */
    bool has_guessed; /* it gave another state than the true one, so several fit the view */
};

/* Simultaneous moves are made in secret, one after another, and the last reveals them all. */
struct secret_round {
    unsigned seats; /* that have moved in secret since the last such move */
    int closing;    /* 1 + the index of a move of this turn that is seen to close it; or 0 */
};

/* The role that a code has stood for, in a grid of some name. */
struct code_use {
    struct map_key key;
    uint64_t look; /* a hash */
};

struct game_check {
    const struct game *game;
    struct watchdog *watchdog;
    uint64_t random;
    int mover;
    int played; /* moves in this game */
    /* Each is followed by a guard. The two views and the two spare states are scratch. */
    void *state, *spare[2], *view, *spare_view[2];
    gg_move *moves, *spare_moves;
    struct gg_turn turn;
    void *before; /* the state before the latest move */
    /* A game that keeps in step with this one, but has other secrets. */
    void *twin;
    int twin_mover;
    struct secret_round round;
    struct sampling sampling;
    struct map code_uses; /* of struct code_use */
};

/* Slow checks run only in the positions of the first game. */
static inline bool is_first_game(const struct game_check *check)
{
    return check->watchdog->game == 1;
}

/* Each of these checks one part of the contract. If the game breaks it, the watchdog is told, and
   the check returns false. */

/* Once for the rules: */
bool check_fixed_narration(struct game_check *check);
bool check_keys(struct game_check *check);
/* For each viewer in each position: */
bool check_drawing(struct game_check *check, const void *view);
void check_narration_on_view(struct game_check *check, const void *view, int viewer);
/* For each turn, whose view and moves are set: */
bool check_names(struct game_check *check);
bool check_pointing(struct game_check *check);
bool check_secrets(struct game_check *check);
bool check_thinking(struct game_check *check);
/* Before a move is made: */
bool check_paper(struct game_check *check, gg_move move);
/* Afterwards, while the view is still the mover's. `disclosure` is an enum gg_disclosure, or-ed. */
void check_reversible(struct game_check *check, int seat, gg_move move, unsigned disclosure);
void check_follow_round(struct game_check *check, int seat, unsigned disclosure);
void check_narration_on_move(struct game_check *check, struct gg_event event, unsigned disclosure);
/* After the last game: */
void check_sampling(struct game_check *check);

/* Sets the twin up, for a game that starts from this seed. */
void check_start_twin(struct game_check *check, int first, uint64_t seed);

/* These two call the game, after noting the call for the watchdog. The second makes a move in any
   state, writes its outcome, and returns the next mover. */
unsigned check_disclose(struct game_check *check, gg_move move);
int check_try_move(struct game_check *check, void *state, gg_move move,
                   char outcome[GG_OUTCOME_SIZE]);

/* Writes the viewer's view of a state, and checks how that is done. */
bool check_observe(struct game_check *check, const void *state, int viewer, void *view);

/* Checks that nothing was written past the block's `size` bytes. `limit` names that size. */
bool check_guard(const struct game_check *check, const void *block, size_t size, const char *limit);

/* Fails unless a call that was made twice gave the `same` result both times. */
bool check_repeated(const struct game_check *check, bool same);

/* Plays seeded random games, and checks every position. Adds up their moves. */
bool check_game(const struct game *game, struct watchdog *watchdog, uint64_t seed, uint64_t games,
                uint64_t *moves);

/* Adds the error of an entrant, in its author's words: what a contest would record, and what to
   try. `result` is the forfeit, or NULL if the bot does not start. */
struct result;
void tell_verdict(const struct watchdog *watchdog, const struct result *result, const char *why);

bool check_player(const struct player *player, const struct game *game, struct watchdog *watchdog,
                  uint64_t seed, uint64_t games);

#endif

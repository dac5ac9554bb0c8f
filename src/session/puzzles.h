/* A run of puzzles in one game. The player `ai` finds them, and this sets them up in a session. */
#ifndef SESSION_PUZZLES_H
#define SESSION_PUZZLES_H

#include "base/map.h"
#include "session/session.h"

/* Set the first two, and leave the rest zeroed. */
struct puzzles {
    struct session *session; /* borrowed */
    struct deal deal;
    struct gg_puzzle latest;
    uint64_t searches;
    int repeats; /* in a row */
    struct map seen;
};

void puzzles_free(struct puzzles *puzzles);

/* Why the game has no puzzles, or NULL. */
const char *puzzles_obstacle(const struct game *game);

/* Begins the game afresh, and returns what to ask of the composer. */
struct gg_puzzle_terms puzzles_ask(struct puzzles *puzzles, int moves, bool is_flexible);

/* Calls the player's composer, which gets a few seconds of the processor at the most. */
bool puzzles_compose(const struct player *player, const struct gg_turn *start,
                     struct gg_puzzle_terms terms, struct gg_puzzle *puzzle);

enum puzzle_fit {
    PUZZLE_SET_UP,   /* the session has its position */
    PUZZLE_REPEATED, /* so ask again; a small game has so few that in the end one is used twice */
    PUZZLE_UNSOUND
};

enum puzzle_fit puzzles_set_up(struct puzzles *puzzles, const struct gg_puzzle *puzzle);

/* For when the composer has found none. Returns false. */
bool puzzles_explain_none(int moves, bool is_flexible, struct problems *problems);

/* The fields of `gridgames puzzle --json`, for the puzzle that is set up. */
json_t *puzzles_to_json(struct puzzles *puzzles);

#endif

/* Solves positions with few empty cells exactly, which is all of 3x3. */
#ifndef TICTACTOE_AI_ENDGAME_H
#define TICTACTOE_AI_ENDGAME_H

#include "../rules.h"

enum { ENDGAME_CACHE_SIZE = 1 << 19 };

/* Start one zeroed, but for its rules. What it remembers changes nothing but the time. */
struct endgame {
    const struct rules *rules;
    uint64_t cache[ENDGAME_CACHE_SIZE]; /* a position's hash, with its endings in the low bits */
};

bool endgame_covers(const struct rules *rules, const struct state *state);

/* These are for the seat to move, in a position that is covered. */
enum gg_worth endgame_worth(struct endgame *endgame, const struct state *state);
enum gg_worth endgame_worth_of(struct endgame *endgame, const struct state *state, int cell);

/* The moves whose worst ending is the best for the mover. */
struct bits endgame_best(struct endgame *endgame, const struct state *state);

#endif

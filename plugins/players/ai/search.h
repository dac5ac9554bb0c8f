/* Monte Carlo tree search, for any game. */
#ifndef AI_SEARCH_H
#define AI_SEARCH_H

#include "gridgames.h"

struct search;

/* Whether the game can be searched: one with secrets must be able to sample them. */
bool search_is_possible(const struct gg_table *table);

/* NULL if out of memory. `work` is the effort for a move: see search.c for the unit. */
struct search *search_open(const struct gg_table *table, int64_t work);
void search_close(struct search *search);

struct search_result {
    int move;        /* an index into the turn's moves */
    int simulations; /* 0 if the move was picked without a search */
    float share;     /* the move's mean result: 1 a win, 0.5 a draw; -1 with one seat */
};

struct search_result search_choose(struct search *search, const struct gg_turn *turn, int seat,
                                   uint64_t *random);

/* The same mean result for any move of the latest search. It is negative if the move had too few
   simulations to tell, or the game has one seat. */
float search_share(const struct search *search, gg_move move);

#endif

/* Monte Carlo tree search, for any game. */
#ifndef COMMON_SEARCH_H
#define COMMON_SEARCH_H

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
    float share;     /* of a win that the move got in them, with a half for a draw; alone, -1 */
};

struct search_result search_choose(struct search *search, const struct gg_turn *turn, int seat,
                                   uint64_t *random);

/* The share that another of its moves got in the latest search; less than 0 if it had too few
   simulations to tell, or the game has one seat. */
float search_share(const struct search *search, gg_move move);

#endif

/* Looks some moves ahead, in any game that has an estimate and no secrets. */
#ifndef AI_ALPHA_BETA_H
#define AI_ALPHA_BETA_H

#include "gridgames.h"

struct alpha_beta;

bool alpha_beta_is_possible(const struct gg_table *table);

/* NULL if out of memory. `work` is the effort for a move, in the units of search.c. */
struct alpha_beta *alpha_beta_open(const struct gg_table *table, int64_t work);
void alpha_beta_close(struct alpha_beta *search);

struct alpha_beta_result {
    int move;  /* an index into the turn's moves */
    int depth; /* the moves that it has looked ahead in every line; 0 if there was no choice */
};

struct alpha_beta_result alpha_beta_choose(struct alpha_beta *search, const struct gg_turn *turn,
                                           int seat, uint64_t *random);

/* Whether the move with this index is worse than the one that alpha_beta_choose() has just picked
   for this turn, by at least three quarters of GG_CLEAR_LEAD. Always false with one seat. */
bool alpha_beta_is_far_worse(struct alpha_beta *search, const struct gg_turn *turn, int move);

#endif

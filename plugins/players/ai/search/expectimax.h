/* Looks ahead through dice, in a game of one or two seats that has been learned. */
#ifndef AI_EXPECTIMAX_H
#define AI_EXPECTIMAX_H

#include "evaluator.h"
#include "levels.h"

struct expectimax;

/* NULL if out of memory. It borrows the evaluator. */
struct expectimax *expectimax_open(const struct evaluator *evaluator);
void expectimax_close(struct expectimax *search);

/* Returns how many moves it has looked ahead. */
int expectimax_forecast(struct expectimax *search, const struct query *query,
                        struct gg_forecast *forecast);

/* The best move by a look just one move ahead, in a game without dice too. It sets what seat 0 can
   then expect, and takes the work off `*work`. */
gg_move expectimax_glance(struct expectimax *search, const struct gg_turn *turn, int mover,
                          uint64_t *random, double *expected, int64_t *work);

/* About how much work a move at this level takes. */
int64_t expectimax_work(const struct gg_table *table, struct level level);

#endif

/* Looks some moves ahead, in a game without secrets that has been learned or has an estimate. */
#ifndef AI_ALPHA_BETA_H
#define AI_ALPHA_BETA_H

#include "evaluator.h"
#include "levels.h"

struct alpha_beta;

/* NULL if out of memory. It borrows the evaluator. */
struct alpha_beta *alpha_beta_open(const struct evaluator *evaluator);
void alpha_beta_close(struct alpha_beta *search);

/* Returns how many moves it has looked ahead in the likely lines. */
int alpha_beta_forecast(struct alpha_beta *search, const struct query *query,
                        struct gg_forecast *forecast);

#endif

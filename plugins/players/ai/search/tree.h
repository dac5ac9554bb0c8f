/* Monte Carlo tree search, for any game. One with secrets must be able to sample them. */
#ifndef AI_TREE_H
#define AI_TREE_H

#include "evaluator.h"
#include "levels.h"

struct tree;

/* NULL if out of memory. It borrows the evaluator. */
struct tree *tree_open(const struct evaluator *evaluator);
void tree_close(struct tree *tree);

/* Returns how many trial games it has played. */
int tree_forecast(struct tree *tree, const struct query *query, struct gg_forecast *forecast);

#endif

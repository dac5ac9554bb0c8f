/* Finds puzzles in games that the computer plays against itself, and judges moves in them. */
#ifndef AI_COMPOSER_H
#define AI_COMPOSER_H

#include "gridgames.h"

/* Both answer as those of struct gg_composer do. They use nothing that has been learned, so a seed
   gives everybody the same puzzle. */
bool composer_compose(const struct gg_table *table, const struct gg_turn *start, int mover,
                      struct gg_puzzle_terms terms, gg_pulse *goes_on, struct gg_puzzle *puzzle);
struct gg_attempt composer_examine(const struct gg_table *table, const struct gg_turn *turn,
                                   int mover, struct gg_goal goal);

#endif

/* Proves what it can of any game without secrets, by trying every line of play. */
#ifndef AI_SOLVER_H
#define AI_SOLVER_H

#include "gridgames.h"

struct solver;

/* It needs a game without secrets, and two seats or more: a lone seat has no result to prove. */
bool solver_is_possible(const struct gg_table *table);

/* NULL if out of memory. */
struct solver *solver_open(const struct gg_table *table, int effort);
void solver_close(struct solver *solver);

struct solution {
    enum gg_worth worth;
    int move; /* for a win or a draw: the index of a move that achieves it */
};

/* Both are for the seat to move, and depend on nothing but their arguments. */
struct solution solver_solve(struct solver *solver, const struct gg_turn *turn, int seat);
enum gg_worth solver_judge_move(struct solver *solver, const struct gg_turn *turn, int seat,
                                int move);

#endif

/* The levels that look one move ahead. */
#ifndef TICTACTOE_AI_GREEDY_H
#define TICTACTOE_AI_GREEDY_H

#include "../rules.h"

/* The empty cells that would complete a line for the seat. */
struct bits greedy_wins(const struct rules *rules, const struct state *state, int seat);

/* Those of `cells` on which the most and the fullest open lines cross. */
struct bits greedy_weightiest(const struct rules *rules, const struct state *state,
                              struct bits cells);

/* Takes a win; otherwise any cell. */
int greedy_easy(const struct rules *rules, const struct state *state, uint64_t *random);

/* Wins, else blocks, else works on its own best line or on the best-placed opponent's. */
int greedy_hard(const struct rules *rules, const struct state *state, uint64_t *random);

/* The empty cells of the fullest open lines, of any seat. The hard level plays on one of them. */
struct bits greedy_obvious(const struct rules *rules, const struct state *state);

#endif

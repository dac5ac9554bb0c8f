/* The expert's move in a game of three. */
#ifndef TICTACTOE_AI_TRIO_H
#define TICTACTOE_AI_TRIO_H

#include "../rules.h"

int trio_choose(const struct rules *rules, const struct state *state, uint64_t *random);

#endif

/* The expert's move in a game of three. */
#ifndef TICTACTOE_AI_THREE_SEATS_H
#define TICTACTOE_AI_THREE_SEATS_H

#include "../rules.h"

int three_seats_choose(const struct rules *rules, const struct state *state, int effort,
                       uint64_t *random);

#endif

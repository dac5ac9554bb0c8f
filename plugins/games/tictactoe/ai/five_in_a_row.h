/* Puts positions to the engine that gomoku has too, which numbers cells in its own way. */
#ifndef TICTACTOE_AI_FIVE_IN_A_ROW_H
#define TICTACTOE_AI_FIVE_IN_A_ROW_H

#include "../rules.h"
#include "common/five/five.h"

struct choice five_in_a_row_choose(struct five *five, const struct state *state);
enum gg_worth five_in_a_row_judge_move(struct five *five, const struct state *state, int cell);

#endif

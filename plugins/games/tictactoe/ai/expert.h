/* Tic-tac-toe's own AI. */
#ifndef TICTACTOE_AI_EXPERT_H
#define TICTACTOE_AI_EXPERT_H

#include "gridgames.h"

extern const struct gg_expert tictactoe_expert;

#endif

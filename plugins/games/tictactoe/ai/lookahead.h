/* Judges quiet moves, where nothing can be proved yet, by looking a few moves ahead. */
#ifndef TICTACTOE_AI_LOOKAHEAD_H
#define TICTACTOE_AI_LOOKAHEAD_H

#include "threats.h"

/* The worth of an open line of the opponent's that has one mark. */
enum { LOOKAHEAD_UNIT = 10 };

/* How good the position is for the seat after it marks the cell. */
int lookahead_after(const struct geometry *geometry, const struct threats *position, int seat,
                    int cell);

#endif

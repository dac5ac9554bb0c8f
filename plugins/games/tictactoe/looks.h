/* What tic-tac-toe shows and says. */
#ifndef TICTACTOE_LOOKS_H
#define TICTACTOE_LOOKS_H

#include "gridgames.h"

extern const struct gg_narrator tictactoe_narrator;

void looks_draw(const void *self, const void *view, struct gg_canvas *canvas);

#endif

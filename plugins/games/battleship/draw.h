/* Battleship's grids. */
#ifndef BATTLESHIP_DRAW_H
#define BATTLESHIP_DRAW_H

#include "gridgames.h"

void draw_view(const void *self, const void *block, struct gg_canvas *canvas);

#endif

/* Draws a grid's cells, with the cursor and what it points at. */
#ifndef DISPLAY_SCREEN_CELLS_H
#define DISPLAY_SCREEN_CELLS_H

#include "display/screen/cell_look.h"

void cells_paint(const struct cells *cells);

#endif

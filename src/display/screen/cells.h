/*
 * Draws a grid's cells, with the cursor and what it points at. Every mark has a shape as well as a
 * colour: [cursor], (last move), {picked}, <advice>, *winning line*.
 */
#ifndef DISPLAY_SCREEN_CELLS_H
#define DISPLAY_SCREEN_CELLS_H

#include "display/screen/board_size.h"
#include "display/screen/pen.h"
#include "picture/picking.h"

struct cursor {
    struct pointing pointing;
    bool is_aimed;  /* the person has put it there, so Enter makes the move */
    bool is_placed; /* at first it is not, since the grid is not yet known */
    struct picking picking;
};

struct cells {
    struct pen *pen;
    const struct picture *picture;
    const struct picture_grid *grid;
    struct cell_map map;
    bool is_ruled;
    const struct cursor *cursor; /* NULL unless a move is being picked on this grid */
};

void cells_paint(const struct cells *cells);

#endif

/* Battleship's grids, as bots and the plain display get them. */
#ifndef BATTLESHIP_DRAWING_H
#define BATTLESHIP_DRAWING_H

#include "battleship.h"

enum role { WATER, UNKNOWN, SHIP, MISS, HIT, SUNK, HINTED, ROLE_COUNT };

/* One side's waters, drawn. The grid points to the cells, so it must not move. */
struct drawn_side {
    int side;
    struct gg_grid grid;
    struct gg_cell cells[BOARD_CELLS];
};

/* Draws the sides that the viewer is shown, in their order, and returns how many. */
int draw_sides(const struct rules *rules, const struct view *view, struct drawn_side drawn[SIDES]);
void draw_view(const void *self, const void *block, struct gg_canvas *canvas);

#endif

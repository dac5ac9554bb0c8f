/* Draws one grid with all that goes round its cells: a box, labels, lines and pieces. */
#ifndef DISPLAY_SCREEN_BOARD_H
#define DISPLAY_SCREEN_BOARD_H

#include "display/screen/cells.h"

/* `cursor` is NULL unless a move is being picked on this grid. Returns where the cells are. */
struct cell_map board_paint(struct pen *pen, struct area area, const struct picture *picture,
                            const struct picture_grid *grid, struct board_style style,
                            const struct cursor *cursor);

#endif

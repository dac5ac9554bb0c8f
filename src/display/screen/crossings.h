/* A board whose cells are where lines cross, with stones on them. */
#ifndef DISPLAY_SCREEN_CROSSINGS_H
#define DISPLAY_SCREEN_CROSSINGS_H

#include "display/screen/cell_look.h"

/* For cells of any size. Brackets are left to the caller. */
void crossings_paint_cell(const struct cells *cells, struct gg_point at, struct area area,
                          const struct cell_look *look);

#endif

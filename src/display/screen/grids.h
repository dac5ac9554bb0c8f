/* Draws a picture's grids side by side, with the cursor and what it points at. */
#ifndef DISPLAY_SCREEN_GRIDS_H
#define DISPLAY_SCREEN_GRIDS_H

#include "display/screen/screen.h"

struct extent {
    int width, height;
};

/* The room that the grids need, with lines between the cells or without. */
struct extent grids_extent(const struct picture *picture, bool ruled);

/* Centres them, and notes the screen's hotspot. */
void grids_draw(struct screen *screen, int top, bool ruled);

#endif

/* Shares the window out between a picture's grids and the panels, with the grids as large as can
 * be. */
#ifndef DISPLAY_SCREEN_GAME_LAYOUT_H
#define DISPLAY_SCREEN_GAME_LAYOUT_H

#include "display/screen/board_size.h"

struct game_layout {
    struct board_style style;
    int abreast; /* grids side by side */
    struct area boards, panels;
    bool panels_are_beside; /* and not below */
};

/* False if even the smallest grids do not fit; then `needed` is the room that would do. */
bool game_layout(const struct picture *picture, struct area room, struct game_layout *layout,
                 struct extent *needed);

#endif

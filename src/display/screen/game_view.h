/* A game on the screen: its grids and panels, and under them whose turn it is and the question. */
#ifndef DISPLAY_SCREEN_GAME_VIEW_H
#define DISPLAY_SCREEN_GAME_VIEW_H

#include "display/screen/state.h"

/* False if the room is too small; then `needed` is what would do. */
bool game_view_paint(struct screen *screen, struct area room, struct extent *needed);

#endif

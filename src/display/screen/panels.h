/* The panels round a game's grids: the players or the ending, the rules, and the log. */
#ifndef DISPLAY_SCREEN_PANELS_H
#define DISPLAY_SCREEN_PANELS_H

#include "display/screen/state.h"

void panels_paint_beside(struct screen *screen, struct area area);
void panels_paint_below(struct screen *screen, struct area area);
/* The log alone, without a box. It has as many of the newest lines as fit. */
void panels_paint_log(struct screen *screen, struct area area);

#endif

/* Lays out the whole screen and draws it. */
#ifndef DISPLAY_SCREEN_PAINT_H
#define DISPLAY_SCREEN_PAINT_H

#include "display/screen/state.h"

void paint(struct screen *screen);

#endif

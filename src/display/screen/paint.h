/* Lays out the whole screen and draws it. */
#ifndef DISPLAY_SCREEN_PAINT_H
#define DISPLAY_SCREEN_PAINT_H

#include "display/screen/screen.h"

void paint(struct screen *screen);

#endif

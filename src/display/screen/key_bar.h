/* The bottom line: the keys and the words that work now. Most of them can be clicked. */
#ifndef DISPLAY_SCREEN_KEY_BAR_H
#define DISPLAY_SCREEN_KEY_BAR_H

#include "display/screen/state.h"

void key_bar_paint(struct screen *screen, struct area row);

#endif

/* A menu on the screen: its items, a picture beside them and a description below; or a page of
   text. */
#ifndef DISPLAY_SCREEN_MENUS_H
#define DISPLAY_SCREEN_MENUS_H

#include "display/screen/state.h"

void menu_paint(struct screen *screen, struct area room, const struct menu *menu);

#endif

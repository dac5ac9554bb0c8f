/* Menus as numbered lines, for a display that can only tell and ask. */
#ifndef DISPLAY_PLAIN_MENU_H
#define DISPLAY_PLAIN_MENU_H

#include "display/display.h"

/* These are the functions of struct display. */
enum menu_action plain_menu_run(struct display *display, struct menu *menu);
const char *plain_menu_edit(struct display *display, struct menu *menu);

#endif

/* What keys and the mouse do in a menu. */
#ifndef DISPLAY_SCREEN_MENU_ACTIONS_H
#define DISPLAY_SCREEN_MENU_ACTIONS_H

#include "display/screen/screen.h"

/* These are the functions of struct display. */
enum menu_action menu_actions_run(struct display *display, struct menu *menu);
const char *menu_actions_edit(struct display *display, struct menu *menu);

#endif

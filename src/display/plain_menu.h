/* Menus as numbered lines, for a display that writes line after line. */
#ifndef DISPLAY_PLAIN_MENU_H
#define DISPLAY_PLAIN_MENU_H

#include "display/display.h"

/* Shows what comes before the menu's question, and sets the text of that. */
void plain_menu_show(struct display *display, const struct menu *menu, struct gg_text *question);

/* Sets the menu's action. False if the line means nothing. */
bool plain_menu_read(struct menu *menu, const char *line);

#endif

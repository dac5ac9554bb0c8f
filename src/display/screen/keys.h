/* What keys and the mouse do. The cursor and the mouse only fill in the line that is typed. */
#ifndef DISPLAY_SCREEN_KEYS_H
#define DISPLAY_SCREEN_KEYS_H

#include "display/screen/screen.h"

/* These are the functions of struct display. */
const char *keys_ask(struct display *display, const struct question *question, struct gg_text *why);
int keys_pick(struct display *display, const char *title, struct words items, int usual);
bool keys_pace(struct display *display, bool only_watchers);

#endif

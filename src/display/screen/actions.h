/* What keys and the mouse do. The cursor and the mouse only fill in the line that is typed. */
#ifndef DISPLAY_SCREEN_ACTIONS_H
#define DISPLAY_SCREEN_ACTIONS_H

#include "display/screen/screen.h"

/* These are the functions of struct display. */
const char *actions_ask(struct display *display, const struct question *question,
                        struct gg_text *why);
int actions_pick(struct display *display, const char *title, struct words items, int usual);
bool actions_pace(struct display *display, bool only_watchers);

#endif

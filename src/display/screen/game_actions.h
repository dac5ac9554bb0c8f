/* What keys and the mouse do in a game. The cursor and the mouse only fill in the line that is
 * typed. */
#ifndef DISPLAY_SCREEN_GAME_ACTIONS_H
#define DISPLAY_SCREEN_GAME_ACTIONS_H

#include "display/screen/screen.h"

/* These are the functions of struct display. */
const char *game_actions_ask(struct display *display, const struct question *question,
                             struct gg_text *why);
void game_actions_pose(struct display *display, const struct question *question);
enum reply game_actions_poll(struct display *display, const char **line, struct gg_text *why);
bool game_actions_pace(struct display *display, bool only_watchers);

#endif

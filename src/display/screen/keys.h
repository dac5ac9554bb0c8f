/* What keys and clicks do, in a game and in a menu. */
#ifndef DISPLAY_SCREEN_KEYS_H
#define DISPLAY_SCREEN_KEYS_H

#include "display/screen/state.h"

/* As `poll` of struct display. */
enum reply keys_poll(struct screen *screen, const char **line, struct gg_text *why);

#endif

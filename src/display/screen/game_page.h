/* A page of text that covers the game until a key is pressed: help, the rules or the whole log. */
#ifndef DISPLAY_SCREEN_GAME_PAGE_H
#define DISPLAY_SCREEN_GAME_PAGE_H

#include "display/screen/state.h"

/* As in struct display. The picture may be NULL. */
void game_page_describe_controls(const struct display *display, const struct picture *picture,
                                 struct buffer *text);

void game_page_open_help(struct screen *screen, const char *text);
void game_page_open_log(struct screen *screen);
void game_page_close(struct screen *screen);

/* Returns whether the page has used the key up. A letter closes it, and is typed all the same. */
bool game_page_take_key(struct screen *screen, const struct key *key);

void game_page_paint(struct screen *screen, struct area room);

#endif

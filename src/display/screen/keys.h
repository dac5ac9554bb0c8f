/* Waits for keys and clicks. */
#ifndef DISPLAY_SCREEN_KEYS_H
#define DISPLAY_SCREEN_KEYS_H

#include "display/screen/pen.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE = 27, DELETE = 127 };

/* Codes beside curses' own KEY_ ones. */
enum { NO_MORE_KEYS = -1, NO_KEY_IN_TIME = -2 };

struct key {
    int code; /* 0 for a character */
    wint_t character;
    MEVENT mouse;
};

/* Paints and sleeps until there is a key, or the clock reaches `deadline` (0 for never). */
struct key key_await(struct screen *screen, double deadline);

#endif

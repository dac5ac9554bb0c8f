/* Turns the terminal's bytes into keys. What is not understood never becomes text. */
#ifndef DISPLAY_SCREEN_INPUT_H
#define DISPLAY_SCREEN_INPUT_H

#include "display/screen/text_and_color.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE = 27, DELETE = 127 };

/* Codes beside curses' own KEY_ ones. */
enum { NO_MORE_KEYS = -1, NO_KEY_IN_TIME = -2, UNKNOWN_KEY = -3 };

struct key {
    int code; /* 0 for a character */
    wint_t character;
    MEVENT mouse;
};

/* Sets curses up for reading keys and clicks. */
void input_start(void);

/* False if no key is waiting. */
bool input_take(struct key *key);

#endif

/* Turns the terminal's bytes into keys. What is not understood never becomes text. */
#ifndef DISPLAY_SCREEN_INPUT_H
#define DISPLAY_SCREEN_INPUT_H

#include "display/display.h"
#include "display/screen/pen.h"

#define CONTROL(letter) ((letter)&0x1f)

enum { ESCAPE = 27, DELETE = 127 };

/* Codes beside curses' own KEY_ ones. */
enum { UNKNOWN_KEY = -1, PASTED_KEY = -2 };

struct key {
    int code; /* 0 for a character */
    wint_t character;
    wint_t pasted; /* the character of a PASTED_KEY, which is only ever text */
    MEVENT mouse;
    bool is_second_click; /* of a double click */
};

/* Sets curses up for reading keys and clicks. */
void input_start(void);
/* While it is not used, the terminal selects text with it. */
void input_use_mouse(bool is_used);

/* False if no key is waiting. */
bool input_take(struct key *key);
/* The key that a shortcut names, and whether a key is that one. */
struct key input_shortcut_key(enum shortcut_key shortcut);
bool input_is_shortcut(const struct key *key, enum shortcut_key shortcut);

static inline bool input_is_click(const struct key *key)
{
    return key->code == KEY_MOUSE && (key->mouse.bstate & BUTTON1_PRESSED);
}

/* Lines to go down, or up if it is less than 0: by an arrow, a page key or the wheel. */
int input_scrolling(const struct key *key);

#endif

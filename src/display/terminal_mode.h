/*
 * While a person is asked, the terminal marks what is pasted, so that a pasted line break is not
 * taken for Enter. It is put back as it was for Ctrl-Z, and however the program ends.
 */
#ifndef DISPLAY_TERMINAL_MODE_H
#define DISPLAY_TERMINAL_MODE_H

#include <stdbool.h>
#include <termios.h>

/* `out` leads to the terminal of `in`. With `takes_keys`, each key comes at once and without an
   echo; otherwise curses must have seen to that. It does nothing if the mode is on already, or the
   program is in the background. */
void terminal_mode_start(int in, int out, bool takes_keys);
void terminal_mode_stop(void);

/* From here on, Ctrl-Z calls this function first, from its signal handler. NULL ends that. */
void terminal_mode_before_stop(void (*tidy_up)(void));

/* Returns whether the program has come back to the foreground from a stop since it was last asked.
   If so, it switches the mode on again, and the caller should show its screen afresh. */
bool terminal_mode_resume(void);

bool terminal_mode_is_on(void);

/* The terminal's own settings, while the mode is on. */
const struct termios *terminal_mode_usual(void);

/* Is told what follows "ESC [" in each control sequence that comes. */
void terminal_mode_note_sequence(const char *sequence);

/* Whether the input has come to the start of a paste, and not yet to its end. */
bool terminal_mode_is_pasting(void);

#endif

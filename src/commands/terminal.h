/* Picks the display, and the streams that it may use. */
#ifndef COMMANDS_TERMINAL_H
#define COMMANDS_TERMINAL_H

#include "display/display.h"
#include "setup/lineup.h"

struct terminal {
    struct display *display;
    struct lines tty; /* in use if a program has standard input */
};

/* Where text for people goes: standard error if records or a player have standard output. NULL,
 * with an error, if both want it. */
FILE *terminal_stream(const struct lineup *lineup, const char *record_path,
                      struct problems *problems);

/* The display that the settings ask for, as far as the terminal allows. It borrows the stream and
   the lines. From here on, a request to stop is noted and not fatal. */
struct display *terminal_display(const struct installation *installation, FILE *out,
                                 struct lines *in, bool may_take_screen, struct problems *problems);

/* Close the terminal even if this fails. */
bool terminal_open(struct terminal *terminal, const struct installation *installation,
                   struct lineup *lineup, FILE *out, struct problems *problems);
void terminal_close(struct terminal *terminal);

#endif

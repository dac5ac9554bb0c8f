/*
 * The next line from a display, kept until its time has come. A person's is due at once. A script's
 * lines answer the questions in order, so while others are waited for, only talk is taken from it.
 */
#ifndef DISPLAY_NEXT_LINE_H
#define DISPLAY_NEXT_LINE_H

#include "base/signals.h"
#include "display/display.h"

/* Start one zeroed, but for the display. */
struct next_line {
    struct display *display;
    char *text; /* or NULL */
    bool has_ended;
    struct gg_text why; /* it has ended */
};

/* Makes all that is shown visible, and reads a line if none is kept and one is there. */
void next_line_poll(struct next_line *next);
/* Whether there is a line, or the end of the input, to be taken at this question. */
bool next_line_is_due(const struct next_line *next, const struct question *question);
void next_line_drop(struct next_line *next);
void next_line_watch(const struct next_line *next, struct watch *watch);

#endif

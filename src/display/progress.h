/* A progress bar, on standard error if that is a terminal. */
#ifndef DISPLAY_PROGRESS_H
#define DISPLAY_PROGRESS_H

#include "base/system.h"

struct progress {
    bool wanted, visible;
    double share_at_start;
    struct stopwatch stopwatch;
    double drawn; /* by the stopwatch */
};

/* `share` is how much of the work was done before, from 0 to 1. */
struct progress progress_start(double share);

/* Whether the bar should be drawn again, which is only a few times a second. */
bool progress_is_due(struct progress *progress);

/* Draws the bar, the label and the time that is left. */
void progress_show(struct progress *progress, double share, const char *label);

/* Takes the bar away, to make room for other output. */
void progress_hide(struct progress *progress);

#endif

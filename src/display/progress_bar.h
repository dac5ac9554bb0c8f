/* A progress bar, on standard error if that is a terminal. */
#ifndef DISPLAY_PROGRESS_BAR_H
#define DISPLAY_PROGRESS_BAR_H

#include "base/system.h"

struct progress_bar {
    bool wanted, visible;
    double share_at_start;
    struct stopwatch stopwatch;
    double drawn; /* by the stopwatch */
};

/* `share` is how much of the work was done before, from 0 to 1. */
struct progress_bar progress_bar_start(double share);

/* Whether the bar should be drawn again, which is only a few times a second. */
bool progress_bar_is_due(struct progress_bar *progress);

/* Draws the bar, the label and the time that is left. */
void progress_bar_show(struct progress_bar *progress, double share, const char *label);

/* Takes the bar away, to make room for other output. */
void progress_bar_hide(struct progress_bar *progress);

#endif

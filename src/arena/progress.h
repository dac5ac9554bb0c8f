/* A bar with the time left, on standard error if that is a terminal. */
#ifndef ARENA_PROGRESS_H
#define ARENA_PROGRESS_H

#include "base/system.h"

struct progress {
    bool wanted, visible;
    uint64_t total, done_at_start;
    struct stopwatch stopwatch;
    double drawn; /* by the stopwatch */
};

struct progress progress_start(uint64_t done, uint64_t total);

/* Redraws the bar, though only a few times a second. */
void progress_show(struct progress *progress, uint64_t done);

/* Takes the bar away, to make room for other output. */
void progress_hide(struct progress *progress);

#endif

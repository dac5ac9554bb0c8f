/*
 * Counts a bot's time down, but not while the host is stopped, as by Ctrl-Z or a scheduler.
 *
 * No signal tells when a stop began, and a frozen container gets none at all. So the timer is
 * looked at every few milliseconds, and a far longer gap between two looks is taken for a stop.
 */
#ifndef PIPE_TIMER_H
#define PIPE_TIMER_H

#include <stdint.h>

enum { TIMER_STEP_MS = 10 }; /* the longest that may be slept between two looks */

enum { MILLISECOND = 1000000 };

struct timer {
    int64_t left, looked_at; /* nanoseconds */
};

void timer_set(struct timer *timer, int milliseconds);

/* Looks at it, and returns the milliseconds that are left, rounded up. */
int timer_left(struct timer *timer);

/* Looks at it, and returns the nanoseconds that have been counted since it was set to so much. */
int64_t timer_used(struct timer *timer, int milliseconds);

#endif

/*
 * Counts a bot's time down, but not while the bot cannot run, as when the whole run is stopped.
 *
 * No signal tells when a stop began, and a frozen container gets none at all. So the timer is
 * looked at every few milliseconds, and a far longer gap between two looks needs explaining. The
 * bot could run in it if the host was only kept waiting by a busy machine, or was stopped alone.
 * But it may have replied early in the gap, so that time is in doubt until the channel knows.
 */
#ifndef PIPE_TIMER_H
#define PIPE_TIMER_H

#include "process.h"

enum { TIMER_STEP_MS = 10 }; /* the longest that may be slept between two looks */

enum { MILLISECOND = 1000000 };

/* Start one zeroed. Times are in nanoseconds. */
struct timer {
    int64_t left, looked_at;
    int64_t busy_time, sampled_at; /* the host's, at a recent look */
    struct {
        int64_t busy, stopped;
    } doubt;
    const struct process *working; /* or NULL */
    bool is_held_up;               /* since the last look */
};

void timer_set(struct timer *timer, int milliseconds);

/* Looks at it, and returns the milliseconds that are left, rounded up. */
int timer_left(struct timer *timer);

/* Looks at it, and returns the nanoseconds that have been counted since it was set to so much. */
int64_t timer_used(struct timer *timer, int milliseconds);

/* Says that this process has all that it needs, and goes on without the host; until it is NULL. */
void timer_watch(struct timer *timer, const struct process *working);

/* Makes the host's latest stop free: the bot may have replied by then, or have filled a pipe. */
void timer_excuse(struct timer *timer);

static inline bool timer_has_doubt(const struct timer *timer)
{
    return timer->doubt.busy + timer->doubt.stopped > 0;
}

/* Counts the time in doubt, but for the nanoseconds since the bot replied: 0 if it has not. Returns
   whether there was any to count. */
bool timer_settle(struct timer *timer, int64_t since_reply);

#endif

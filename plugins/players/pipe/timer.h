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

struct game_clock {
    const struct gg_clock *terms; /* NULL if there is no clock */
    int64_t nanoseconds_left;
};

void game_clock_reset(struct game_clock *clock);

/* It is never less than 1: a reply that was waiting is not late, so all may have been used. */
int game_clock_left(const struct game_clock *clock);

/* Whether it is the clock, and not a limit for one move, that ends the time for the next. */
bool game_clock_is_the_limit(const struct game_clock *clock);

/* The time for the next move. `timeout` counts only without a clock. */
int game_clock_allow(const struct game_clock *clock, int timeout);

/* A move has been made. */
void game_clock_press(struct game_clock *clock, int64_t nanoseconds_used);

#endif

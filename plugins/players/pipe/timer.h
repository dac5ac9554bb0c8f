/*
 * A bot's time: a timer for each wait, and a clock for a whole game.
 *
 * The timer counts only time in which the bot could run, so that stopping the whole run (with
 * Ctrl-Z, or by freezing its container) costs the bot nothing. No signal tells when a stop began,
 * and a frozen container gets none at all. So the host looks at the timer every few milliseconds,
 * and does not count a much longer gap between two looks straight away.
 *
 * The bot could still run during such a gap if the host was only kept waiting by a busy machine, or
 * was stopped without the bot. But the bot may have replied early in the gap. So that time is kept
 * as *doubt*, until timer_settle() is told when the reply came.
 */
#ifndef PIPE_TIMER_H
#define PIPE_TIMER_H

#include "process.h"

enum { TIMER_STEP_MS = 10 }; /* the longest that may be slept between two looks */

enum { MILLISECOND = 1000000 };

/* Start one zeroed. Times are in nanoseconds. */
struct timer {
    int64_t left, looked_at;
    int64_t busy_time, sampled_at; /* host_busy_time(), and when it was read */
    struct {
        int64_t busy, stopped;
    } doubt;
    const struct process *working; /* or NULL */
    bool is_held_up;               /* timer_excuse() was called since the last look */
};

void timer_set(struct timer *timer, int milliseconds);

/* Looks at it, and returns the milliseconds that are left, rounded up. */
int timer_left(struct timer *timer);

/* Looks at it, and returns the nanoseconds counted since timer_set() was given `milliseconds`. */
int64_t timer_used(struct timer *timer, int milliseconds);

/* Says that the bot has all its input, and so can think even while the host is stopped. Call it
   with NULL when the wait is over. */
void timer_watch(struct timer *timer, const struct process *working);

/* Does not charge the bot for the host's latest stop: the bot may have replied by then, or have
   been blocked by a full pipe. */
void timer_excuse(struct timer *timer);

static inline bool timer_has_doubt(const struct timer *timer)
{
    return timer->doubt.busy + timer->doubt.stopped > 0;
}

/* Charges the bot the time in doubt, minus `since_reply`: the nanoseconds since it replied, or 0 if
   it has not. Returns whether anything was charged. */
bool timer_settle(struct timer *timer, int64_t since_reply);

/* A bot's time for a whole game. Times are in milliseconds, unless their names say otherwise. */
struct game_clock {
    const struct gg_clock *terms; /* NULL if there is no clock */
    int64_t nanoseconds_left;
};

void game_clock_reset(struct game_clock *clock);

/* The time left, but at least 1: a reply that was waiting when the time ran out is accepted, so a
   bot can play on after using it all. */
int game_clock_left(const struct game_clock *clock);

/* Whether the next move's time is limited by what is left, and not by the limit for one move. */
bool game_clock_is_the_limit(const struct game_clock *clock);

/* The time for the next move. `timeout` counts only without a clock. */
int game_clock_allow(const struct game_clock *clock, int timeout);

/* Charges a move's time, and adds the increment. */
void game_clock_press(struct game_clock *clock, int64_t nanoseconds_used);

#endif

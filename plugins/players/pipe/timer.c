#include "timer.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* ---- Why the host has not looked at a bot for a while ---- */

/* The nanoseconds that the host has spent running or waiting for a core since it started, or -1 if
   the system does not tell. Time in a frozen container shows neither here nor as a signal. */
static int64_t host_busy_time(void)
{
    char text[80] = "";
    int fd = open("/proc/self/schedstat", O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return -1;
    ssize_t count = read(fd, text, sizeof text - 1);
    close(fd);
    char *rest;
    int64_t worked = strtoll(text, &rest, 10);
    return count > 0 ? worked + strtoll(rest, NULL, 10) : -1;
}

/* Stops by a signal are noticed only while this is on. Start no process meanwhile. A blocked
   SIGCONT still continues the process, and then stays pending. */
static void watch_stops(bool is_on)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCONT);
    sigprocmask(is_on ? SIG_BLOCK : SIG_UNBLOCK, &signals, NULL);
}

/* While stops are watched: whether the host has been stopped and continued since the last call. */
static bool host_was_stopped(void)
{
    sigset_t pending;
    if (sigpending(&pending) != 0 || !sigismember(&pending, SIGCONT))
        return false;
    watch_stops(false);
    watch_stops(true);
    return true;
}

/* ---- The timer for one wait ---- */

enum { STEP = TIMER_STEP_MS * MILLISECOND };

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 * MILLISECOND + time.tv_nsec;
}

/* Notes the host's busy time. That takes a few system calls, so it is done at most once a step. If
   the host is held up in them, that time belongs to the next gap, and is left out here. */
static void sample(struct timer *timer)
{
    int64_t most = timer->busy_time + (timer->looked_at - timer->sampled_at);
    int64_t busy_time = host_busy_time();
    timer->busy_time = busy_time < most ? busy_time : most;
    timer->sampled_at = timer->looked_at;
}

void timer_set(struct timer *timer, int milliseconds)
{
    *timer = (struct timer){(int64_t)milliseconds * MILLISECOND, now(), timer->busy_time,
                            timer->sampled_at, .working = timer->working};
    if (timer->looked_at - timer->sampled_at >= STEP)
        sample(timer);
}

/* How much of a gap the host has spent working or waiting for a core. Where the system does not
   tell, a long gap is taken for a freeze, since no scheduler keeps a process waiting so long. */
static int64_t busy_part(const struct timer *timer, int64_t length, bool was_stopped)
{
    enum { LONGEST_WAIT = 2000 * MILLISECOND };
    int64_t busy_time = host_busy_time();
    if (busy_time < 0)
        return timer->working && !was_stopped && length < LONGEST_WAIT ? length : 0;
    int64_t before = timer->looked_at - length - timer->sampled_at;
    int64_t busy = busy_time - timer->busy_time - before;
    return busy < 0 ? 0 : busy < length ? busy : length;
}

/* Adds to the doubt the part of a gap in which the bot could run. `length` is the uncounted part of
   the gap, which ends at this look. */
static void explain_gap(struct timer *timer, int64_t length, bool was_stopped)
{
    int64_t busy = busy_part(timer, length, was_stopped);
    timer->doubt.busy += busy;
    if (was_stopped && !process_may_have_stopped(timer->working) && !timer->is_held_up)
        timer->doubt.stopped += length - busy;
}

int timer_left(struct timer *timer)
{
    int64_t gap = now() - timer->looked_at;
    timer->looked_at += gap;
    /* On average, half a step had gone by before a stop. */
    int64_t counted = gap <= 3 * STEP ? gap : STEP / 2;
    timer->left -= counted;
    if (timer->looked_at - timer->sampled_at >= STEP) {
        bool was_stopped = timer->working && host_was_stopped();
        if (counted < gap)
            explain_gap(timer, gap - counted, was_stopped);
        sample(timer);
    }
    timer->is_held_up = false;
    return timer->left > 0 ? (int)((timer->left - 1) / MILLISECOND + 1) : 0;
}

int64_t timer_used(struct timer *timer, int milliseconds)
{
    timer_left(timer);
    return (int64_t)milliseconds * MILLISECOND - timer->left;
}

void timer_watch(struct timer *timer, const struct process *working)
{
    timer_left(timer);
    if (working != timer->working)
        watch_stops(working != NULL);
    timer->working = working;
}

void timer_excuse(struct timer *timer)
{
    timer->doubt.stopped = 0;
    timer->is_held_up = true;
}

bool timer_settle(struct timer *timer, int64_t since_reply)
{
    /* The doubt ends at the last look, and the host may have been held up again since. */
    int64_t since_look = now() - timer->looked_at;
    int64_t after_reply = since_reply > since_look ? since_reply - since_look : 0;
    int64_t counted = timer->doubt.busy + timer->doubt.stopped - after_reply;
    timer->doubt.busy = timer->doubt.stopped = 0;
    if (counted > 0)
        timer->left -= counted;
    return counted > 0;
}

/* ---- The clock for a whole game ---- */

void game_clock_reset(struct game_clock *clock)
{
    clock->nanoseconds_left = clock->terms ? (int64_t)clock->terms->start * MILLISECOND : 0;
}

int game_clock_left(const struct game_clock *clock)
{
    int64_t left = clock->nanoseconds_left / MILLISECOND;
    if (left < 1)
        return 1;
    return left < INT_MAX ? (int)left : INT_MAX;
}

bool game_clock_is_the_limit(const struct game_clock *clock)
{
    return clock->terms && (clock->terms->most == 0 || game_clock_left(clock) < clock->terms->most);
}

int game_clock_allow(const struct game_clock *clock, int timeout)
{
    if (!clock->terms)
        return timeout;
    return game_clock_is_the_limit(clock) ? game_clock_left(clock) : clock->terms->most;
}

void game_clock_press(struct game_clock *clock, int64_t nanoseconds_used)
{
    int64_t left = clock->nanoseconds_left - nanoseconds_used;
    clock->nanoseconds_left =
        (left > 0 ? left : 0) + (int64_t)clock->terms->increment * MILLISECOND;
}

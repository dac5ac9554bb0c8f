/* A bot's time for a whole game. Times are in milliseconds, unless they are said not to be. */
#ifndef PIPE_GAME_CLOCK_H
#define PIPE_GAME_CLOCK_H

#include "gridgames.h"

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

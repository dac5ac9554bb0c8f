#include "game_clock.h"

#include "timer.h"

#include <limits.h>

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

#include "timer.h"

#include <time.h>

enum { STEP = TIMER_STEP_MS * MILLISECOND };

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000 * MILLISECOND + time.tv_nsec;
}

void timer_set(struct timer *timer, int milliseconds)
{
    *timer = (struct timer){(int64_t)milliseconds * MILLISECOND, now()};
}

int timer_left(struct timer *timer)
{
    int64_t gap = now() - timer->looked_at;
    timer->looked_at += gap;
    /* On average, half a step had gone by before a stop. */
    timer->left -= gap <= 3 * STEP ? gap : STEP / 2;
    return timer->left > 0 ? (int)((timer->left - 1) / MILLISECOND + 1) : 0;
}

int64_t timer_used(struct timer *timer, int milliseconds)
{
    timer_left(timer);
    return (int64_t)milliseconds * MILLISECOND - timer->left;
}

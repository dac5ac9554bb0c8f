#include "arena/throttle.h"

#include "base/signals.h"
#include "base/system.h"
#include "base/text.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

/* One that has started before is more likely to have been unlucky. */
enum { TRIES_ALONE = 2, TRIES_ALONE_IF_PROVEN = 5 };

/* The other jobs wait meanwhile, so no further try begins after this long. */
static const double SECONDS_FOR_TRIES = 9;

void throttle_init(struct throttle *throttle, int jobs)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    throttle->jobs = jobs;
    throttle->cores = cores > 1 ? (int)cores : 1;
}

/* Not every system has a semaphore for several processes, so they look again and again. False if
   the run was interrupted. */
static bool pause_briefly(void)
{
    signals_wait(-1, 0.005);
    return !signals_interrupted();
}

bool throttle_begin_game(struct throttle *throttle, bool *is_crowded)
{
    for (;;) {
        bool is_limited = throttle->limits_games;
        *is_crowded = !is_limited && throttle->jobs > throttle->cores;
        if (++throttle->in_play <= throttle->cores || !is_limited)
            return true;
        throttle->in_play--;
        if (!pause_briefly())
            return false;
    }
}

void throttle_end_game(struct throttle *throttle)
{
    throttle->in_play--;
}

static bool take_a_core(struct throttle *throttle)
{
    while (++throttle->under_way > throttle->cores || throttle->is_reserved) {
        throttle->under_way--;
        if (!pause_briefly())
            return false;
    }
    return true;
}

static bool try_among_others(struct throttle *throttle, const struct player *player,
                             const struct start_log *log, struct gg_text *why)
{
    if (!take_a_core(throttle))
        return false;
    bool started = !log->is_given_up && player_prepare(player, why);
    throttle->under_way--;
    return started;
}

static void give_up(struct start_log *log, const struct player *player, const char *why)
{
    const char *errors = player->details ? player->details->errors(player->self) : NULL;
    gg_say(&log->why, "%s", why);
    gg_say(&log->errors, "%s", errors ? errors : "");
    log->is_given_up = true;
}

static bool try_again(struct throttle *throttle, const struct player *player, struct start_log *log)
{
    struct gg_text why = {0};
    while (throttle->under_way > 0)
        if (!pause_briefly())
            return false;
    double deadline = clock_seconds() + SECONDS_FOR_TRIES;
    for (int tries = log->has_started ? TRIES_ALONE_IF_PROVEN : TRIES_ALONE;
         tries > 0 && clock_seconds() < deadline; tries--) {
        text_clear(&why);
        if (player_prepare(player, &why))
            return true;
        if (signals_interrupted())
            return false;
    }
    give_up(log, player, why.data);
    return false;
}

static bool try_alone(struct throttle *throttle, const struct player *player, struct start_log *log,
                      const char *fault)
{
    while (atomic_exchange(&throttle->is_reserved, true))
        if (!pause_briefly())
            return false;
    if (fault && !log->is_given_up && !signals_interrupted())
        give_up(log, player, fault);
    bool started = !log->is_given_up && !signals_interrupted() && try_again(throttle, player, log);
    throttle->is_reserved = false;
    return started;
}

bool throttle_prepare(struct throttle *throttle, const struct player *player, int index,
                      const char *fault)
{
    struct start_log *log = &throttle->players[index];
    if (log->is_given_up)
        return false;
    struct gg_text why;
    text_clear(&why);
    bool started = !fault && try_among_others(throttle, player, log, &why);
    if (!fault && log->has_failed_before && !log->has_started)
        fault = why.data;
    started = started || try_alone(throttle, player, log, fault);
    if (started)
        log->has_started = true;
    return started;
}

void throttle_explain(const struct start_log *log, struct gg_text *detail)
{
    gg_say(detail, NO_START ": %s", log->why.data);
}

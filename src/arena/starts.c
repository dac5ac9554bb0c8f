#include "arena/starts.h"

#include "base/signals.h"
#include "base/text.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

/* One that has started before is more likely to have been unlucky. */
enum { TRIES_ALONE = 2, TRIES_ALONE_IF_PROVEN = 5 };

void starts_init(struct starts *starts)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    starts->cores = cores > 1 ? (int)cores : 1;
}

/* Not every system has a semaphore for several processes, so they look again and again. False if
   the run was interrupted. */
static bool pause_briefly(void)
{
    signals_wait(-1, 0.005);
    return !signals_interrupted();
}

static bool take_a_core(struct starts *starts)
{
    while (++starts->under_way > starts->cores || starts->is_reserved) {
        starts->under_way--;
        if (!pause_briefly())
            return false;
    }
    return true;
}

static bool try_among_others(struct starts *starts, const struct player *player,
                             const struct start_log *log)
{
    struct gg_text why;
    text_clear(&why);
    if (!take_a_core(starts))
        return false;
    bool started = !log->is_given_up && player_prepare(player, &why);
    starts->under_way--;
    return started;
}

static void give_up(struct start_log *log, const struct player *player, const char *why)
{
    const char *errors = player->details ? player->details->errors(player->self) : NULL;
    gg_say(&log->why, "%s", why);
    gg_say(&log->errors, "%s", errors ? errors : "");
    log->is_given_up = true;
}

static bool try_again(struct starts *starts, const struct player *player, struct start_log *log)
{
    struct gg_text why = {0};
    while (starts->under_way > 0)
        if (!pause_briefly())
            return false;
    for (int tries = log->has_started ? TRIES_ALONE_IF_PROVEN : TRIES_ALONE; tries > 0; tries--) {
        text_clear(&why);
        if (player_prepare(player, &why))
            return true;
        if (signals_interrupted())
            return false;
    }
    give_up(log, player, why.data);
    return false;
}

static bool try_alone(struct starts *starts, const struct player *player, struct start_log *log,
                      const char *fault)
{
    while (atomic_exchange(&starts->is_reserved, true))
        if (!pause_briefly())
            return false;
    if (fault && !log->is_given_up)
        give_up(log, player, fault);
    bool started = !log->is_given_up && !signals_interrupted() && try_again(starts, player, log);
    starts->is_reserved = false;
    return started;
}

bool starts_prepare(struct starts *starts, const struct player *player, int index,
                    const char *fault)
{
    struct start_log *log = &starts->players[index];
    if (log->is_given_up)
        return false;
    bool started =
        (!fault && try_among_others(starts, player, log)) || try_alone(starts, player, log, fault);
    if (started)
        log->has_started = true;
    return started;
}

void starts_explain(const struct start_log *log, struct gg_text *detail)
{
    gg_say(detail, NO_START ": %s", log->why.data);
}

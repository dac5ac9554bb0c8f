/* Who meets whom in game number N. It is computed from N alone, and never stored. */
#ifndef ARENA_SCHEDULE_H
#define ARENA_SCHEDULE_H

#include "core/referee.h"
#include "setup/lineup.h"

struct schedule {
    const struct plan *plan;
    const struct lineup *lineup;
    uint64_t seed;
    bool gauntlet;
    uint64_t pairings;
    uint64_t orders; /* the seat orders that a pairing goes through */
    uint64_t games;
};

/* `games_each` is for each pairing, and is rounded up to whole sets. False, with an error, if that
 * makes too many. */
bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems);

void schedule_deal(const struct schedule *schedule, uint64_t number, struct deal *deal);

/* Which opening the game starts from, counted from 0. Every pairing goes through the same ones. */
uint64_t schedule_opening(const struct schedule *schedule, uint64_t number);

/* The `run` of the records. It does not depend on the number of games. */
uint64_t schedule_run_id(const struct schedule *schedule);

#endif

#include "arena/work.h"

void work_take_shard(struct work *work, uint64_t shard, uint64_t shards)
{
    bool by_number = !work->schedule->plan->entrants;
    work->shard = shard;
    work->shards = shards;
    work->first = by_number ? shard : 1;
    work->stride = by_number ? shards : 1;
    work->count = (work->schedule->games + work->stride - work->first) / work->stride;
}

bool work_skips(const struct work *work, uint64_t number)
{
    const struct schedule *schedule = work->schedule;
    if (!schedule->plan->entrants)
        return seen_games_has(work->done_before, schedule->id, number);
    if (number > schedule->games)
        return false;
    /* Numbers shift when an entrant comes, and a game must stay in its shard. So must a set. */
    struct fixture fixture;
    schedule_fixture(schedule, number, &fixture);
    uint64_t lot = fixture.deal.seed % work->shards + fixture.opening;
    return lot % work->shards + 1 != work->shard ||
           seen_games_has(work->done_before, fixture.run, fixture.deal.number);
}

/* What a run's workers are to do. Each inherits its own copy through fork(). */
#ifndef ARENA_WORK_H
#define ARENA_WORK_H

#include "arena/schedule.h"
#include "store/seen_games.h"

struct work {
    struct schedule *schedule;
    struct lineup *lineup;
    uint64_t shard, shards; /* the first counts from 1 */
    /* The games to look at: number `first`, and every `stride`th after it. */
    uint64_t first, stride, count;
    const struct seen_games *done_before;
    bool recording, with_details;
    bool ordered; /* every game needs a message of its own, taken in order */
};

/* Sets its share of the games. */
void work_take_shard(struct work *work, uint64_t shard, uint64_t shards);

/* Whether one of the games to look at was played before, or is another shard's after all. */
bool work_skips(const struct work *work, uint64_t number);

#endif

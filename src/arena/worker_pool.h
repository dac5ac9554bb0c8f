/* The worker processes of a run: starting them, and finding out how they ended. */
#ifndef ARENA_WORKER_POOL_H
#define ARENA_WORKER_POOL_H

#include "arena/worker.h"

#include <sys/types.h>

enum { MAX_JOBS = 256, STOPPING_SECONDS = 2 };

struct worker_pool {
    int count;
    int sockets[MAX_JOBS];
    pid_t pids[MAX_JOBS]; /* 0 once a worker has been reaped */
    struct shared_memory *shared;
    size_t shared_size;
    struct problems *problems;
};

/* Stop the workers even if this fails. */
bool worker_pool_start(struct worker_pool *workers, const struct work *work, int count,
                       struct problems *problems);

/* Waits for one worker to end. False, with an error that names the plugin to blame, if it ended
   badly or was `expected` to go on. */
bool worker_pool_reap(struct worker_pool *workers, const struct work *work, int index,
                      bool expected);

/* Tells the workers to stop in mid-game. One that has not within STOPPING_SECONDS is killed. */
void worker_pool_interrupt(const struct worker_pool *workers);

/* Ends the workers, which are idle or interrupted, and their bots. False if one ended badly. */
bool worker_pool_stop(struct worker_pool *workers, const struct work *work);

#endif

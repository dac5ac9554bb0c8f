/* The worker processes of a run: starts them, sets them tasks, passes their messages on, and finds
   out how they ended. */
#ifndef ARENA_WORKER_POOL_H
#define ARENA_WORKER_POOL_H

#include "arena/worker.h"

#include <sys/types.h>

enum { MAX_JOBS = 256 };

struct worker_pool {
    int count;
    int sockets[MAX_JOBS];
    pid_t pids[MAX_JOBS]; /* 0 once a worker has been reaped */
    struct shared_memory *shared;
    size_t shared_size;
    struct problems *problems;
};

/* Forks `count` workers. Call worker_pool_stop() even if this fails. */
bool worker_pool_start(struct worker_pool *workers, const struct work *work, int count,
                       struct problems *problems);

/* Ends the workers, which are idle or interrupted, and their bots. False if one ended badly. */
bool worker_pool_stop(struct worker_pool *workers, const struct work *work);

struct receiver {
    /* The message is followed by its record and text, and is valid only during the call. */
    void (*message)(void *context, const struct message *message);
    /* Comes after each burst of messages, and many times a second. False stops the workers. */
    bool (*pause)(void *context);
    void *context;
};

enum dispatch_end { DISPATCH_DONE, DISPATCH_STOPPED, DISPATCH_FAILED };

/* Gives the workers a task, and passes their messages to the receiver until it is done. If it is
   cut short, the workers are stopped, and the games that they had finished are still passed on.
   DISPATCH_FAILED means that a worker died, and comes with an error. */
enum dispatch_end dispatch(struct worker_pool *workers, const struct work *work, enum task task,
                           const struct receiver *receiver);

#endif

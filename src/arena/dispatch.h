/* Sets the workers a task, and passes their messages on as they come. */
#ifndef ARENA_DISPATCH_H
#define ARENA_DISPATCH_H

#include "arena/worker_message.h"
#include "arena/worker_pool.h"

struct receiver {
    /* The message lies in a stream, and is valid during the call. */
    void (*message)(void *context, const struct message *message);
    /* Comes after each burst of messages, and many times a second. False stops the workers. */
    bool (*pause)(void *context);
    void *context;
};

enum dispatch_end { DISPATCH_DONE, DISPATCH_STOPPED, DISPATCH_FAILED };

/* Sees a task through. If it is cut short, the workers are stopped, and the games that they had
   finished are still passed on. DISPATCH_FAILED is a dead worker, and comes with an error. */
enum dispatch_end dispatch(struct worker_pool *workers, const struct work *work, enum task task,
                           const struct receiver *receiver);

#endif

/* Puts messages back into the order of their games, however the workers overtake each other. */
#ifndef ARENA_REORDER_QUEUE_H
#define ARENA_REORDER_QUEUE_H

#include "arena/worker.h"
#include "arena/worker_message.h"

/* Start one as `{.work = work, .next = work->first}`. */
struct reorder_queue {
    const struct work *work;
    uint64_t next;             /* the first game whose message is still to come */
    struct message **messages; /* in the order of their games */
    size_t count, capacity;
    size_t bytes;
    uint64_t changes; /* grows whenever a message comes or goes */
};

/* Keeps a copy of a message that lies in a stream. */
void queue_add(struct reorder_queue *queue, const struct message *message);

/* Hands over, in order, the messages that no earlier game is missing for, until `take` is false. */
void queue_release(struct reorder_queue *queue,
                   bool (*take)(void *context, const struct message *message), void *context);

/* The last game that may be begun, which keeps the queue bounded. */
uint64_t queue_limit(const struct reorder_queue *queue);

/* Drops all but the restored messages. */
void queue_drop_fresh(struct reorder_queue *queue);

void queue_free(struct reorder_queue *queue);

#endif

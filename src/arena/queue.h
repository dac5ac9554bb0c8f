/* Puts reports back into the order of their games, however the workers overtake each other. */
#ifndef ARENA_QUEUE_H
#define ARENA_QUEUE_H

#include "arena/report.h"
#include "arena/worker.h"

/* Start one as `{.work = work, .next = work->first}`. */
struct queue {
    const struct work *work;
    uint64_t next; /* the first game that has not been reported */
    struct report **reports;
    size_t count, capacity;
    size_t bytes;
    uint64_t changes; /* grows whenever a report comes or goes */
};

/* Keeps a copy of a report that lies in a stream. */
void queue_add(struct queue *queue, const struct report *report);

/* Hands over, in order, the reports that no earlier game is missing for, until `take` is false. */
void queue_release(struct queue *queue, bool (*take)(void *context, const struct report *report),
                   void *context);

/* Puts `reports` into the order of the games. */
void queue_sort(struct queue *queue);

/* The last game that may be begun, which keeps the queue bounded. */
uint64_t queue_limit(const struct queue *queue);

/* Drops all but the restored reports. */
void queue_drop_fresh(struct queue *queue);

void queue_free(struct queue *queue);

#endif

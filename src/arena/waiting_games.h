/*
 * Records are written in the order of the games, but workers finish games in any order. So a
 * finished game may have to wait for an earlier, slower one. It waits in a queue, which is copied
 * to RECORD.waiting so that a crash does not lose it.
 */
#ifndef ARENA_WAITING_GAMES_H
#define ARENA_WAITING_GAMES_H

#include "arena/worker.h"
#include "store/record_file.h"

/* Start one as `{.work = work, .next = work->first}`. */
struct reorder_queue {
    const struct work *work;
    uint64_t next;             /* the first game whose message is still to come */
    struct message **messages; /* in the order of their games */
    size_t count, capacity;
    size_t bytes;
    uint64_t changes; /* grows whenever a message comes or goes */
};

/* Adds a copy of the message, with the record and the text that follow it. */
void queue_add(struct reorder_queue *queue, const struct message *message);

/* Passes to `take`, in order, each message whose earlier games have all come, and removes it. It
   stops when `take` returns false. */
void queue_release(struct reorder_queue *queue,
                   bool (*take)(void *context, const struct message *message), void *context);

/* The highest number of a game that workers may begin. It holds them back when the queue is
   large. */
uint64_t queue_limit(const struct reorder_queue *queue);

/* Drops the messages of this run's workers, and keeps those restored from an earlier run's file. */
void queue_drop_fresh(struct reorder_queue *queue);

struct waiting_games {
    struct reorder_queue queue;
    int jobs;
    char *path; /* NULL if there is no file to keep them in */
    /* The file as it was last written or removed: */
    double stored_at;
    uint64_t stored_changes;
    struct problems *problems;
};

void waiting_init(struct waiting_games *waiting, const struct work *work, int jobs,
                  const struct record_file *record_file, struct problems *problems);
void waiting_free(struct waiting_games *waiting);

/* Adds to `lines` the waiting games that an earlier run left, unless its record file has been
   deleted since. False, with an error, if they cannot be read. */
bool waiting_read(const struct waiting_games *waiting, const struct record_file *record_file,
                  struct buffer *lines);

/* Whether the queue should be on disk: it has games of an earlier run, or games that would take
   more than a moment to play again. */
bool waiting_is_worth_keeping(const struct waiting_games *waiting);

/* Writes the queue to the file, or removes the file if the games are not worth keeping. */
void waiting_store(struct waiting_games *waiting);

/* Calls waiting_store() if the queue has changed, but at most 20 times a second. */
void waiting_keep_up(struct waiting_games *waiting);

#endif

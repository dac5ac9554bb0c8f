/*
 * Finished games that wait for an earlier, slower one. Records are written in order, so meanwhile
 * these are kept in a file beside the record file, where a crash cannot lose them.
 */
#ifndef ARENA_WAITING_GAMES_H
#define ARENA_WAITING_GAMES_H

#include "arena/work.h"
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

/* Keeps a copy of a message that lies in a stream. */
void queue_add(struct reorder_queue *queue, const struct message *message);

/* Hands over, in order, the messages that no earlier game is missing for, until `take` is false. */
void queue_release(struct reorder_queue *queue,
                   bool (*take)(void *context, const struct message *message), void *context);

/* The last game that may be begun, which keeps the queue bounded. */
uint64_t queue_limit(const struct reorder_queue *queue);

/* Drops all but the restored messages. */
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

/* Adds the lines that an earlier run left in the file, unless its record file was deleted. False,
 * with an error, if they cannot be read. */
bool waiting_read(const struct waiting_games *waiting, const struct record_file *record_file,
                  struct buffer *lines);

/* Whether some are restored, or playing them again would take the jobs more than a moment. */
bool waiting_is_worth_keeping(const struct waiting_games *waiting);

/* Makes the file hold the games in order, or removes it if they are not worth keeping. */
void waiting_store(struct waiting_games *waiting);

/* The same if they have changed, but only so often. */
void waiting_keep_up(struct waiting_games *waiting);

#endif

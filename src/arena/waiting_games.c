#include "arena/waiting_games.h"

#include "arena/sandbox/launcher.h"
#include "base/i18n.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- The queue in memory ---- */

enum { MAX_BYTES = 4 << 20 };

/* How many of the messages come before this game's. */
static size_t find_place(const struct reorder_queue *queue, uint64_t number)
{
    size_t low = 0;
    for (size_t high = queue->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (queue->messages[middle]->number > number)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void queue_add(struct reorder_queue *queue, const struct message *message)
{
    size_t size = message_size(message);
    queue->messages =
        reserve(queue->messages, &queue->capacity, queue->count + 1, sizeof(struct message *));
    size_t place = find_place(queue, message->number);
    memmove(queue->messages + place + 1, queue->messages + place,
            (queue->count++ - place) * sizeof(struct message *));
    queue->messages[place] = memcpy(must(malloc(size)), message, size);
    queue->bytes += size;
    queue->changes++;
}

/* Whether no earlier game is missing. Games that this run skips are not waited for. */
static bool is_due(struct reorder_queue *queue, const struct message *message)
{
    while (work_skips(queue->work, queue->next))
        queue->next += queue->work->stride;
    return message->number <= queue->next;
}

static void drop(struct reorder_queue *queue, struct message *message)
{
    queue->bytes -= message_size(message);
    queue->changes++;
    free(message);
}

void queue_release(struct reorder_queue *queue,
                   bool (*take)(void *context, const struct message *message), void *context)
{
    size_t taken = 0;
    for (bool going = true; going && taken < queue->count && is_due(queue, queue->messages[taken]);
         taken++) {
        going = take(context, queue->messages[taken]);
        if (queue->messages[taken]->number == queue->next)
            queue->next += queue->work->stride;
        drop(queue, queue->messages[taken]);
    }
    queue->count -= taken;
    if (taken > 0)
        memmove(queue->messages, queue->messages + taken, queue->count * sizeof(struct message *));
}

uint64_t queue_limit(const struct reorder_queue *queue)
{
    return queue->bytes < MAX_BYTES ? UINT64_MAX : queue->next;
}

void queue_drop_fresh(struct reorder_queue *queue)
{
    size_t kept = 0;
    for (size_t i = 0; i < queue->count; i++)
        if (queue->messages[i]->restored)
            queue->messages[kept++] = queue->messages[i];
        else
            drop(queue, queue->messages[i]);
    queue->count = kept;
}

static void queue_free(struct reorder_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        free(queue->messages[i]);
    free(queue->messages);
}

/* ---- Its copy on disk ---- */

static const double MOMENT_SECONDS = 0.1;

/* Gives up the file, with a warning that has the reason in errno. The run goes on. */
static void do_without_file(struct waiting_games *waiting)
{
    add_warning(waiting->problems, _("%s: cannot keep the games that wait for a slower one: %s"),
                waiting->path, strerror(errno));
    free(waiting->path);
    waiting->path = NULL;
}

void waiting_init(struct waiting_games *waiting, const struct work *work, int jobs,
                  const struct record_file *record_file, struct problems *problems)
{
    /* A sandbox can hide only a file that exists when the bot starts. So none is kept in a folder
       that a bot can see. */
    bool can_keep =
        record_file_is_file(record_file) && !launchers_show_beside(work->lineup, record_file->path);
    *waiting = (struct waiting_games){{.work = work, .next = work->first},
                                      jobs,
                                      can_keep ? record_file_waiting_path(record_file->path) : NULL,
                                      .problems = problems};
    if (waiting->path && access(waiting->path, F_OK) == 0 && !is_record_file(waiting->path)) {
        errno = EEXIST;
        do_without_file(waiting);
    }
}

void waiting_free(struct waiting_games *waiting)
{
    queue_free(&waiting->queue);
    free(waiting->path);
}

bool waiting_read(const struct waiting_games *waiting, const struct record_file *record_file,
                  struct buffer *lines)
{
    return !waiting->path || record_file->is_new || read_file(waiting->path, lines) ||
           errno == ENOENT || add_file_error(waiting->problems, waiting->path);
}

bool waiting_is_worth_keeping(const struct waiting_games *waiting)
{
    double seconds = 0;
    for (size_t i = 0; i < waiting->queue.count; i++) {
        if (waiting->queue.messages[i]->restored)
            return true;
        seconds += waiting->queue.messages[i]->seconds;
    }
    return seconds > MOMENT_SECONDS * waiting->jobs;
}

static void write_file(struct waiting_games *waiting)
{
    struct buffer lines = {0};
    for (size_t i = 0; i < waiting->queue.count; i++) {
        const struct message *message = waiting->queue.messages[i];
        buffer_add_bytes(&lines, message_record(message), message->record_size);
    }
    if (!write_private_file(waiting->path, lines.data, lines.length))
        do_without_file(waiting);
    buffer_free(&lines);
}

void waiting_store(struct waiting_games *waiting)
{
    if (waiting->path && waiting_is_worth_keeping(waiting))
        write_file(waiting);
    else if (waiting->path)
        unlink(waiting->path);
    waiting->stored_at = clock_seconds();
    waiting->stored_changes = waiting->queue.changes;
}

void waiting_keep_up(struct waiting_games *waiting)
{
    if (waiting->queue.changes != waiting->stored_changes &&
        clock_seconds() - waiting->stored_at > MOMENT_SECONDS / 2)
        waiting_store(waiting);
}

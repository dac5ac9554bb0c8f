#include "arena/message_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 4 << 20 };

void queue_add(struct message_queue *queue, const struct message *message)
{
    size_t size = message_size(message);
    queue->messages =
        reserve(queue->messages, &queue->capacity, queue->count + 1, sizeof(struct message *));
    queue->messages[queue->count++] = memcpy(allocate(1, size), message, size);
    queue->bytes += size;
    queue->changes++;
}

static int compare_numbers(const void *one, const void *other)
{
    uint64_t a = (*(struct message *const *)one)->number;
    uint64_t b = (*(struct message *const *)other)->number;
    return (a > b) - (a < b);
}

void queue_sort(struct message_queue *queue)
{
    if (queue->count > 1)
        qsort(queue->messages, queue->count, sizeof(struct message *), compare_numbers);
}

/* The games of an earlier run are not waited for, though they may be in the queue. */
static bool is_due(struct message_queue *queue, const struct message *message)
{
    while (work_was_done(queue->work, queue->next))
        queue->next += queue->work->stride;
    return message->number <= queue->next;
}

static void drop(struct message_queue *queue, struct message *message)
{
    queue->bytes -= message_size(message);
    queue->changes++;
    free(message);
}

void queue_release(struct message_queue *queue,
                   bool (*take)(void *context, const struct message *message), void *context)
{
    queue_sort(queue);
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

uint64_t queue_limit(const struct message_queue *queue)
{
    return queue->bytes < MAX_BYTES ? UINT64_MAX : queue->next;
}

void queue_drop_fresh(struct message_queue *queue)
{
    size_t kept = 0;
    for (size_t i = 0; i < queue->count; i++)
        if (queue->messages[i]->restored)
            queue->messages[kept++] = queue->messages[i];
        else
            drop(queue, queue->messages[i]);
    queue->count = kept;
}

void queue_free(struct message_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        free(queue->messages[i]);
    free(queue->messages);
}

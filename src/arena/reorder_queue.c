#include "arena/reorder_queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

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

/* The games of an earlier run are not waited for, though they may be in the queue. */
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

void queue_free(struct reorder_queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        free(queue->messages[i]);
    free(queue->messages);
}

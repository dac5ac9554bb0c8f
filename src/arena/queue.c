#include "arena/queue.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 4 << 20 };

void queue_add(struct queue *queue, const struct report *report)
{
    size_t size = report_size(report);
    queue->reports =
        reserve(queue->reports, &queue->capacity, queue->count + 1, sizeof(struct report *));
    queue->reports[queue->count++] = memcpy(allocate(1, size), report, size);
    queue->bytes += size;
    queue->changes++;
}

static int compare_numbers(const void *one, const void *other)
{
    uint64_t a = (*(struct report *const *)one)->number;
    uint64_t b = (*(struct report *const *)other)->number;
    return (a > b) - (a < b);
}

void queue_sort(struct queue *queue)
{
    if (queue->count > 1)
        qsort(queue->reports, queue->count, sizeof(struct report *), compare_numbers);
}

/* The games of an earlier run are not waited for, though they may be in the queue. */
static bool is_due(struct queue *queue, const struct report *report)
{
    while (work_was_done(queue->work, queue->next))
        queue->next += queue->work->stride;
    return report->number <= queue->next;
}

static void drop(struct queue *queue, struct report *report)
{
    queue->bytes -= report_size(report);
    queue->changes++;
    free(report);
}

void queue_release(struct queue *queue, bool (*take)(void *context, const struct report *report),
                   void *context)
{
    queue_sort(queue);
    size_t taken = 0;
    for (bool going = true; going && taken < queue->count && is_due(queue, queue->reports[taken]);
         taken++) {
        going = take(context, queue->reports[taken]);
        if (queue->reports[taken]->number == queue->next)
            queue->next += queue->work->stride;
        drop(queue, queue->reports[taken]);
    }
    queue->count -= taken;
    if (taken > 0)
        memmove(queue->reports, queue->reports + taken, queue->count * sizeof(struct report *));
}

uint64_t queue_limit(const struct queue *queue)
{
    return queue->bytes < MAX_BYTES ? UINT64_MAX : queue->next;
}

void queue_drop_fresh(struct queue *queue)
{
    size_t kept = 0;
    for (size_t i = 0; i < queue->count; i++)
        if (queue->reports[i]->restored)
            queue->reports[kept++] = queue->reports[i];
        else
            drop(queue, queue->reports[i]);
    queue->count = kept;
}

void queue_free(struct queue *queue)
{
    for (size_t i = 0; i < queue->count; i++)
        free(queue->reports[i]);
    free(queue->reports);
}

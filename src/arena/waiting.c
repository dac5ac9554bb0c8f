#include "arena/waiting.h"

#include "base/i18n.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double MOMENT_SECONDS = 0.1;

char *waiting_path(const char *record_path)
{
    return formatted("%s.waiting", record_path);
}

void waiting_init(struct waiting *waiting, const struct work *work, int jobs,
                  const struct journal *journal)
{
    *waiting = (struct waiting){{.work = work, .next = work->first},
                                jobs,
                                journal_is_file(journal) ? waiting_path(journal->path) : NULL};
}

void waiting_free(struct waiting *waiting)
{
    queue_clear(&waiting->queue);
    free(waiting->path);
}

bool waiting_is_worth_keeping(const struct waiting *waiting)
{
    return queue_seconds(&waiting->queue) > MOMENT_SECONDS * waiting->jobs;
}

/* The run can do without the file, so a failure is only warned of, once. */
static void write_file(struct waiting *waiting)
{
    struct buffer lines = {0};
    for (size_t i = 0; i < waiting->queue.count; i++) {
        const struct report *report = waiting->queue.reports[i];
        buffer_add_bytes(&lines, report_record(report), report->record_size);
    }
    if (!write_private_file(waiting->path, lines.data, lines.length)) {
        complain(_("%s: cannot keep the games that wait for a slower one: %s"), waiting->path,
                 strerror(errno));
        free(waiting->path);
        waiting->path = NULL;
    }
    buffer_free(&lines);
}

void waiting_store(struct waiting *waiting)
{
    queue_sort(&waiting->queue);
    if (waiting->path && waiting_is_worth_keeping(waiting))
        write_file(waiting);
    else if (waiting->path)
        unlink(waiting->path);
    waiting->stored_at = clock_seconds();
    waiting->stored_changes = waiting->queue.changes;
}

void waiting_keep_up(struct waiting *waiting)
{
    if (waiting->queue.changes != waiting->stored_changes &&
        clock_seconds() - waiting->stored_at > MOMENT_SECONDS / 2)
        waiting_store(waiting);
}

#include "arena/waiting_games.h"

#include "arena/sandbox/launcher.h"
#include "base/i18n.h"
#include "base/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double MOMENT_SECONDS = 0.1;

/* The run can go on, so it is only a warning, with the reason in errno. */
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
    /* A file that comes and goes cannot be hidden from a sandbox. */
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

#include "referee/bot_log.h"

#include "base/system.h"
#include "base/unicode.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void write_lines(struct bot_log *log)
{
    if (!log->failure && !write_all(log->fd, log->unwritten.data, log->unwritten.length))
        log->failure = errno;
    buffer_free(&log->unwritten);
}

/* One write for each line, so that jobs do not mix theirs. */
static void add_line(struct gg_log *service, const char *name, char direction, const char *text)
{
    struct bot_log *log = (struct bot_log *)service;
    if (log->job > 0)
        buffer_printf(&log->unwritten, "[%d] ", log->job);
    unicode_add_harmless(&log->unwritten, name, "");
    buffer_printf(&log->unwritten, " %c ", direction);
    unicode_add_harmless(&log->unwritten, text, "\t");
    buffer_add(&log->unwritten, "\n");
    if (log->path)
        write_lines(log);
}

struct bot_log bot_log_make(bool is_wanted)
{
    return (struct bot_log){{add_line}, is_wanted};
}

/* A log shows each bot its own secrets, such as its fleet, so a new one is for its owner alone. */
bool bot_log_open(struct bot_log *log, const char *path, struct problems *problems)
{
    if (!path)
        return true;
    /* Opened a second time, a standard stream's file would be written over. */
    if (strcmp(path, "-") == 0 || file_is_open_as(path, STDERR_FILENO))
        log->fd = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    else if (file_is_open_as(path, STDOUT_FILENO))
        log->fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
    else
        log->fd = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY, 0600);
    if (log->fd < 0)
        return add_file_error(problems, path);
    log->path = path;
    write_lines(log);
    return true;
}

bool bot_log_check(struct bot_log *log, struct problems *problems)
{
    if (log->failure && !log->has_explained)
        add_error(problems, "%s: %s", log->path, strerror(log->failure));
    log->has_explained = log->failure != 0;
    return !log->failure;
}

bool bot_log_close(struct bot_log *log, struct problems *problems)
{
    if (log->path && close(log->fd) != 0 && !log->failure)
        log->failure = errno;
    bool written = bot_log_check(log, problems);
    log->path = NULL;
    return written;
}

#include "arena/past.h"

#include <unistd.h>

/* Frees the lines. */
static enum status read_lines(struct past *past, struct lines lines, const char *name,
                              record_visitor *visit)
{
    enum visit outcome =
        records_read_lines(&lines, name, true, visit, past, past->contest->problems);
    lines_free(&lines);
    if (outcome == VISIT_NEXT)
        return STATUS_DONE;
    return outcome == VISIT_ENOUGH ? STATUS_USAGE : STATUS_FAILED;
}

enum status past_read(struct past *past, const struct buffer *waiting, record_visitor *visit)
{
    /* Through the record file's own descriptor: closing another would give up the lock. */
    const struct record_file *file = past->contest->record_file;
    if (lseek(file->fd, 0, SEEK_SET) != 0) {
        add_file_error(past->contest->problems, file->path);
        return STATUS_FAILED;
    }
    past->are_waiting = false;
    enum status status =
        read_lines(past, lines_from_fd(file->fd, MAX_RECORD_LINE), file->path, visit);
    if (status != STATUS_DONE)
        return status;
    past->are_waiting = true;
    return read_lines(past, lines_from_memory(waiting->data, waiting->length, MAX_RECORD_LINE),
                      past->contest->waiting->path, visit);
}

#include "base/lines.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { READ_SIZE = 65536 };

static const char BOM[] = "\xef\xbb\xbf";

struct lines lines_from_fd(int fd, size_t limit)
{
    return (struct lines){.fd = fd, .limit = limit};
}

void lines_free(struct lines *lines)
{
    decoder_free(&lines->decoder);
    buffer_free(&lines->text);
}

struct lines lines_from_memory(const void *data, size_t size, size_t limit)
{
    return (struct lines){.fd = -1, .limit = limit, .memory = data, .memory_size = size};
}

static enum line_status take_in(struct lines *lines, const void *bytes, size_t count, bool is_last)
{
    buffer_drop_front(&lines->text, lines->start);
    lines->start = 0;
    lines->ended = is_last;
    lines->bytes_read += count;
    return decoder_add(&lines->decoder, bytes, count, is_last, &lines->text) ? LINE_READ
                                                                             : LINE_ERROR;
}

static enum line_status fill(struct lines *lines)
{
    if (lines->fd < 0)
        return take_in(lines, lines->memory, lines->memory_size, true);
    char chunk[READ_SIZE];
    ssize_t count;
    do {
        if (lines->is_polled && signals_wait(lines->fd, 0) != WAKE_INPUT)
            return LINE_NOT_YET;
        if (!signals_await_input(lines->fd))
            return LINE_INTERRUPTED;
        count = read(lines->fd, chunk, sizeof chunk);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    return count < 0 ? LINE_ERROR : take_in(lines, chunk, (size_t)count, count == 0);
}

/* The length of the pending text up to its first line ending, or all of it. */
static size_t measure_line(struct lines *lines)
{
    if (lines->after_cr && lines->start < lines->text.length) {
        lines->start += lines->text.data[lines->start] == '\n';
        lines->after_cr = false;
    }
    const char *text = buffer_text(&lines->text);
    size_t end = lines->start + lines->measured;
    while ((end += strcspn(text + end, "\r\n")) < lines->text.length && !text[end])
        while (end < lines->text.length && !text[end])
            end++;
    return lines->measured = end - lines->start;
}

static size_t limit_in_force(const struct lines *lines)
{
    return lines->is_waived ? WAIVED_LINE_LIMIT : lines->limit;
}

/* Whether the pending line, which has this length so far, is within its limit. */
static bool fits(struct lines *lines, size_t length)
{
    if (length > lines->limit && lines->waiver && !lines->is_waived) {
        char *start = must(strndup(lines->text.data + lines->start, lines->limit));
        lines->is_waived = strstr(start, lines->waiver) != NULL;
        free(start);
    }
    return length <= limit_in_force(lines);
}

static void step_past(struct lines *lines, size_t length)
{
    lines->start += length;
    lines->measured = 0;
}

/* Hands out the next `length` bytes as a line, and steps past its ending. */
static enum line_status take_line(struct lines *lines, size_t length, char **line)
{
    bool is_too_long = !fits(lines, length);
    *line = lines->text.data + lines->start;
    lines->unterminated = lines->start + length == lines->text.length;
    lines->after_cr = (*line)[length] == '\r';
    (*line)[length] = '\0';
    step_past(lines, length + !lines->unterminated);
    if (is_too_long)
        return LINE_TOO_LONG;
    if (strlen(*line) < length)
        return LINE_BINARY;
    /* Any line may have a mark, since files get joined. */
    if (strncmp(*line, BOM, strlen(BOM)) == 0)
        *line += strlen(BOM);
    return LINE_READ;
}

static enum line_status read_line(struct lines *lines, char **line)
{
    lines->is_waived = false;
    for (;;) {
        size_t length = measure_line(lines);
        if (lines->start + length < lines->text.length || (lines->ended && length > 0))
            return take_line(lines, length, line);
        if (!fits(lines, length)) {
            step_past(lines, length);
            lines->skipping = true;
            return LINE_TOO_LONG;
        }
        enum line_status status = lines->ended ? LINE_END : fill(lines);
        if (status != LINE_READ)
            return status;
    }
}

/* LINE_READ once it has come to the end of the line. */
static enum line_status skip_rest(struct lines *lines)
{
    for (;;) {
        size_t length = measure_line(lines);
        if (lines->start + length < lines->text.length) {
            char *rest;
            take_line(lines, length, &rest);
            lines->skipping = false;
            lines->skipped = 0;
            return LINE_READ;
        }
        step_past(lines, length);
        lines->skipped += length;
        if (lines->skipped > MOST_SKIPPED) {
            lines->skipped = 0;
            return LINE_TOO_LONG;
        }
        enum line_status status = lines->ended ? LINE_END : fill(lines);
        if (status != LINE_READ)
            return status;
    }
}

enum line_status lines_next(struct lines *lines, char **line)
{
    enum line_status status = lines->skipping ? skip_rest(lines) : LINE_READ;
    if (status != LINE_READ)
        return status;
    status = read_line(lines, line);
    lines->number += status == LINE_READ || status == LINE_BINARY || status == LINE_TOO_LONG;
    return status;
}

enum line_status lines_poll(struct lines *lines, char **line)
{
    lines->is_polled = true;
    enum line_status status = lines_next(lines, line);
    lines->is_polled = false;
    return status;
}

void lines_explain(const struct lines *lines, enum line_status status, struct gg_text *why)
{
    if (status == LINE_BINARY)
        gg_say(why, _("the line has a NUL byte; it should be text in UTF-8"));
    else if (status == LINE_TOO_LONG)
        gg_say(why, _("the line is too long; the limit is %zu bytes"), limit_in_force(lines));
    else if (status == LINE_ERROR)
        gg_say(why, _("cannot read the input: %s"), strerror(errno));
    else
        gg_say(why, _("the input ended before the game did"));
}

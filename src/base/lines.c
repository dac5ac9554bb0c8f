#include "base/lines.h"

#include "base/i18n.h"
#include "base/signals.h"

#include <errno.h>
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
    size_t end = lines->start;
    while ((end += strcspn(text + end, "\r\n")) < lines->text.length && !text[end])
        end++;
    return end - lines->start;
}

/* Hands out the next `length` bytes as a line, and steps past its ending. */
static enum line_status take_line(struct lines *lines, size_t length, char **line)
{
    *line = lines->text.data + lines->start;
    lines->unterminated = lines->start + length == lines->text.length;
    lines->after_cr = (*line)[length] == '\r';
    (*line)[length] = '\0';
    lines->start += length + !lines->unterminated;
    if (length > lines->limit)
        return LINE_TOO_LONG;
    if (strlen(*line) < length)
        return LINE_BINARY;
    /* Any line may have a mark, since files get joined. */
    if (strncmp(*line, BOM, strlen(BOM)) == 0)
        *line += strlen(BOM);
    return LINE_READ;
}

static enum line_status read_line(struct lines *lines, size_t limit, char **line)
{
    for (;;) {
        size_t length = measure_line(lines);
        if (lines->start + length < lines->text.length || (lines->ended && length > 0)) {
            lines->skipping = false;
            return take_line(lines, length, line);
        }
        if (length > limit) {
            lines->start += length;
            lines->skipping = true;
            return LINE_TOO_LONG;
        }
        enum line_status status = lines->ended ? LINE_END : fill(lines);
        if (status != LINE_READ)
            return status;
    }
}

enum line_status lines_next(struct lines *lines, char **line)
{
    enum { SKIP_LIMIT = 1 << 22 };
    if (lines->skipping) {
        enum line_status status = read_line(lines, SKIP_LIMIT, line);
        if (lines->skipping)
            return status;
    }
    enum line_status status = read_line(lines, lines->limit, line);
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
        gg_say(why, _("the line is too long; the limit is %zu bytes"), lines->limit);
    else if (status == LINE_ERROR)
        gg_say(why, _("cannot read the input: %s"), strerror(errno));
    else
        gg_say(why, _("the input ended before the game did"));
}

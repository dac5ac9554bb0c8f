#include "base/lines.h"

#include "base/i18n.h"
#include "base/signals.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <unistr.h>

enum { READ_SIZE = 65536, NEVER_IN_UTF8 = 0xff };

static const char BOM[] = "\xef\xbb\xbf";

struct lines lines_from_fd(int fd, size_t limit)
{
    return (struct lines){.fd = fd, .limit = limit};
}

void lines_free(struct lines *lines)
{
    buffer_free(&lines->raw);
    buffer_free(&lines->text);
}

/* UTF-16 shows in its mark, or in the NUL beside a first character that is ASCII. */
static enum encoding detect(const struct lines *lines)
{
    const unsigned char *head = (const unsigned char *)buffer_text(&lines->raw);
    if (lines->raw.length < 2)
        return lines->ended || (head[0] && head[0] < 0xfe) ? ENCODING_UTF8 : ENCODING_UNKNOWN;
    if ((head[0] == 0xff && head[1] == 0xfe) || (head[0] && !head[1]))
        return ENCODING_UTF16LE;
    if ((head[0] == 0xfe && head[1] == 0xff) || (!head[0] && head[1]))
        return ENCODING_UTF16BE;
    return ENCODING_UTF8;
}

/* Decodes the whole characters of `raw`, and returns how many bytes they took. Broken UTF-16 comes
   out as broken UTF-8, so that it is refused and not taken for a character. */
static size_t decode_utf16(struct lines *lines)
{
    const unsigned char *raw = (const unsigned char *)lines->raw.data;
    size_t high = lines->encoding == ENCODING_UTF16LE;
    size_t used = 0;
    while (used + 2 <= lines->raw.length) {
        uint16_t units[2];
        size_t count = 0;
        for (size_t at = used; count < 2 && at + 2 <= lines->raw.length; at += 2)
            units[count++] = (uint16_t)(raw[at + high] << 8 | raw[at + 1 - high]);
        ucs4_t code;
        int taken = u16_mbtoucr(&code, units, count);
        if (taken == -2 && !lines->ended)
            break; /* half of a pair */
        uint8_t encoded[6] = {NEVER_IN_UTF8};
        int size = taken < 0 ? 1 : u8_uctomb(encoded, code, sizeof encoded);
        buffer_add_bytes(&lines->text, encoded, (size_t)size);
        used += taken == 2 ? 4 : 2;
    }
    if (lines->ended && used < lines->raw.length)
        buffer_add_bytes(&lines->text, &(uint8_t){NEVER_IN_UTF8}, 1);
    return lines->ended ? lines->raw.length : used;
}

static void decode(struct lines *lines)
{
    if (lines->encoding == ENCODING_UNKNOWN)
        lines->encoding = detect(lines);
    if (lines->encoding == ENCODING_UTF8) {
        buffer_add_bytes(&lines->text, lines->raw.data, lines->raw.length);
        buffer_truncate(&lines->raw, 0);
    } else if (lines->encoding != ENCODING_UNKNOWN) {
        buffer_drop_front(&lines->raw, decode_utf16(lines));
    }
}

struct lines lines_from_memory(const void *data, size_t size, size_t limit)
{
    struct lines lines = {.fd = -1, .limit = limit, .bytes_read = size, .ended = true};
    buffer_add_bytes(&lines.raw, data, size);
    decode(&lines);
    return lines;
}

static enum line_status fill(struct lines *lines)
{
    buffer_drop_front(&lines->text, lines->start);
    lines->start = 0;
    char chunk[READ_SIZE];
    ssize_t count;
    do {
        if (!signals_await_input(lines->fd))
            return LINE_INTERRUPTED;
        count = read(lines->fd, chunk, sizeof chunk);
    } while (count < 0 && (errno == EINTR || errno == EAGAIN));
    if (count < 0)
        return LINE_ERROR;
    lines->ended = count == 0;
    lines->bytes_read += (uint64_t)count;
    buffer_add_bytes(&lines->raw, chunk, (size_t)count);
    decode(lines);
    return LINE_READ;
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

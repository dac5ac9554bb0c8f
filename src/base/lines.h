/*
 * Reads lines of text as people save them: UTF-8 or UTF-16, with or without a byte-order mark,
 * ended by LF, CRLF or CR. It holds no more than one line and one read's worth of input.
 */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include "base/encoding.h"

/* In bytes: how much of a line that is too long is skipped, and the limit with a waiver. */
enum { MOST_SKIPPED = 1 << 26, WAIVED_LINE_LIMIT = 1 << 30 };

struct lines {
    int fd;
    size_t limit; /* bytes in a line */
    /* Or NULL. A line that has this text within the limit is no junk, and may be far longer. */
    const char *waiver;
    uint64_t number; /* of the latest line, from 1 */
    uint64_t bytes_read;
    bool unterminated; /* the latest line ran into the end of the input */
    /* The rest is private. */
    const void *memory; /* the input, if there is no descriptor */
    size_t memory_size;
    struct decoder decoder;
    struct buffer text; /* decoded, and handed out as far as `start` */
    size_t start;
    size_t measured; /* so many bytes from there are known to have no line ending */
    size_t skipped;  /* of a line that is too long */
    bool ended, after_cr, skipping, is_polled;
    bool is_waived; /* the limit, for the latest line */
};

enum line_status {
    LINE_READ,
    LINE_BINARY,   /* it has a NUL byte, so it is no text */
    LINE_TOO_LONG, /* the next call skips the rest of it; if that has no end, it says this again */
    LINE_END,
    LINE_INTERRUPTED,
    LINE_ERROR,  /* see errno */
    LINE_NOT_YET /* only from lines_poll() */
};

/* The descriptor and the data stay the caller's. */
struct lines lines_from_fd(int fd, size_t limit);
struct lines lines_from_memory(const void *data, size_t size, size_t limit);
void lines_free(struct lines *lines);

/* `*line` has no line ending. It may be changed, and is valid until the next call. */
enum line_status lines_next(struct lines *lines, char **line);

/* The same, but it does not wait. */
enum line_status lines_poll(struct lines *lines, char **line);

/* Says what a status other than LINE_READ means. */
void lines_explain(const struct lines *lines, enum line_status status, struct gg_text *why);

#endif

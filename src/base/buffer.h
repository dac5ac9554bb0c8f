/* A string that grows. Start one zeroed. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "gridgames.h"

#include <string.h>

struct buffer {
    char *data; /* NUL-terminated, or NULL before anything is added */
    size_t length, capacity;
};

/* Makes room for so many more bytes. */
void buffer_grow(struct buffer *buffer, size_t count);

/* Lengthens the text, and returns the new part for the caller to fill. This and the next two are
   inline, since a record is made of many short pieces. */
static inline char *buffer_extend(struct buffer *buffer, size_t count)
{
    if (buffer->length + count >= buffer->capacity)
        buffer_grow(buffer, count);
    buffer->length += count;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - count;
}

static inline void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t count)
{
    if (count > 0)
        memcpy(buffer_extend(buffer, count), bytes, count);
}

static inline void buffer_add(struct buffer *buffer, const char *text)
{
    buffer_add_bytes(buffer, text, strlen(text));
}

void buffer_repeat(struct buffer *buffer, char c, int count);
GG_PRINTF(2, 3) void buffer_printf(struct buffer *buffer, const char *format, ...);
GG_PRINTF(2, 0) void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments);

/* Adds an item to a list, after the separator unless it is the first. */
void buffer_add_item(struct buffer *buffer, const char *separator, const char *item);

/* Adds the text in quotes, so that the shell takes it as one word. */
void buffer_add_shell_quoted(struct buffer *buffer, const char *text);

const char *buffer_text(const struct buffer *buffer);
void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_drop_front(struct buffer *buffer, size_t count);

/* Returns the text for the caller to free, and leaves the buffer empty. */
char *buffer_release(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

/* As sprintf(), into a string for the caller to free. */
GG_PRINTF(1, 2) char *formatted(const char *format, ...);

/* The same, into a string that belongs to the pool. */
struct pool;
GG_PRINTF(2, 3) char *pool_printf(struct pool *pool, const char *format, ...);

#endif

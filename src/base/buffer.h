/* A string that grows. Start one zeroed. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "gridgames.h"

struct buffer {
    char *data; /* NUL-terminated, or NULL before anything is added */
    size_t length, capacity;
};

void buffer_add_bytes(struct buffer *buffer, const void *bytes, size_t count);
void buffer_add(struct buffer *buffer, const char *text);
void buffer_repeat(struct buffer *buffer, char c, int count);
GG_PRINTF(2, 3) void buffer_printf(struct buffer *buffer, const char *format, ...);
GG_PRINTF(2, 0) void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments);

/* Adds an item to a list, after the separator unless it is the first. */
void buffer_add_item(struct buffer *buffer, const char *separator, const char *item);

const char *buffer_text(const struct buffer *buffer);
void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_drop_front(struct buffer *buffer, size_t count);

/* Returns the text for the caller to free, and leaves the buffer empty. */
char *buffer_release(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

/* As sprintf(), into a string for the caller to free. */
GG_PRINTF(1, 2) char *formatted(const char *format, ...);

#endif

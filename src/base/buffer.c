#include "base/buffer.h"

#include "base/memory.h"

#include <stdlib.h>

void buffer_grow(struct buffer *buffer, size_t count)
{
    buffer->data = reserve(buffer->data, &buffer->capacity, buffer->length + count + 1, 1);
}

void buffer_repeat(struct buffer *buffer, char c, int count)
{
    if (count > 0)
        memset(buffer_extend(buffer, (size_t)count), c, (size_t)count);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, arguments);
    if (length > 0)
        vsnprintf(buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_add_item(struct buffer *buffer, const char *separator, const char *item)
{
    if (buffer->length > 0)
        buffer_add(buffer, separator);
    buffer_add(buffer, item);
}

void buffer_add_shell_quoted(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, "'");
    for (; *text; text++)
        if (*text == '\'')
            buffer_add(buffer, "'\\''");
        else
            buffer_add_bytes(buffer, text, 1);
    buffer_add(buffer, "'");
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length < buffer->length)
        buffer->data[buffer->length = length] = '\0';
}

void buffer_drop_front(struct buffer *buffer, size_t count)
{
    if (count > 0) {
        memmove(buffer->data, buffer->data + count, buffer->length - count);
        buffer_truncate(buffer, buffer->length - count);
    }
}

char *buffer_release(struct buffer *buffer)
{
    char *text = buffer->data ? buffer->data : duplicate("");
    *buffer = (struct buffer){0};
    return text;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

char *formatted(const char *format, ...)
{
    struct buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&buffer, format, arguments);
    va_end(arguments);
    return buffer_release(&buffer);
}

char *pool_printf(struct pool *pool, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return pool_keep(pool, buffer_release(&text));
}

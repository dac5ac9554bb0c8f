#include "arena/worker_message.h"

#include <string.h>

size_t message_size(const struct message *message)
{
    size_t unit = _Alignof(struct message);
    return (sizeof *message + message->record_size + message->text_size + unit - 1) / unit * unit;
}

void message_write(struct buffer *stream, struct message *message, const struct buffer *record,
                   const char *text)
{
    message->record_size = record ? (uint32_t)record->length : 0;
    message->text_size = text ? (uint32_t)strlen(text) + 1 : 0;
    size_t end = stream->length + message_size(message);
    buffer_add_bytes(stream, message, sizeof *message);
    if (record)
        buffer_add_bytes(stream, record->data, record->length);
    if (text)
        buffer_add_bytes(stream, text, message->text_size);
    buffer_repeat(stream, '\0', (int)(end - stream->length));
}

const char *message_record(const struct message *message)
{
    return (const char *)(message + 1);
}

const char *message_text(const struct message *message)
{
    return message->text_size ? message_record(message) + message->record_size : NULL;
}

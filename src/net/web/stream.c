#include "net/web/stream.h"

#include <stdlib.h>

/* Bytes in either direction. Events beyond this stay with the link, which has its own limit. */
enum { MOST_WAITING = 1 << 16 };

struct stream *stream_open(int seat, uint64_t id)
{
    struct stream *stream = allocate(1, sizeof *stream);
    *stream = (struct stream){seat, id};
    return stream;
}

static void free_if_unused(struct stream *stream)
{
    if (!stream->is_gone || (stream->has_link && !stream->is_ended))
        return;
    buffer_free(&stream->in);
    buffer_free(&stream->out);
    free(stream);
}

/* ---- The connection's side ---- */

bool stream_push(struct stream *stream, const char *bytes, size_t size)
{
    if (stream->in.length > MOST_WAITING)
        return false;
    buffer_add_bytes(&stream->in, bytes, size);
    if (size == 0 || bytes[size - 1] != '\n')
        buffer_add(&stream->in, "\n");
    stream->count++;
    return true;
}

ssize_t stream_pull(struct stream *stream, char *bytes, size_t size)
{
    if (stream->out.length == 0)
        return stream->is_ended ? -1 : 0;
    size = size < stream->out.length ? size : stream->out.length;
    memcpy(bytes, stream->out.data, size);
    buffer_drop_front(&stream->out, size);
    return (ssize_t)size;
}

void stream_let_go(struct stream *stream)
{
    stream->is_gone = true;
    free_if_unused(stream);
}

/* ---- The link's side ---- */

static enum carried read_messages(void *end, struct buffer *in)
{
    struct stream *stream = end;
    if (stream->in.length == 0)
        return stream->is_gone ? CARRIER_CLOSED : CARRIED_NOTHING;
    buffer_add_bytes(in, stream->in.data, stream->in.length);
    buffer_truncate(&stream->in, 0);
    return CARRIED_SOME;
}

static enum carried write_events(void *end, struct buffer *out)
{
    struct stream *stream = end;
    if (stream->is_gone)
        return CARRIER_CLOSED;
    if (out->length == 0 || stream->out.length > MOST_WAITING)
        return CARRIED_NOTHING;
    for (const char *line = out->data; *line;) {
        size_t length = strcspn(line, "\n") + 1;
        buffer_add(&stream->out, "data: ");
        buffer_add_bytes(&stream->out, line, length);
        buffer_add(&stream->out, "\n");
        line += length;
    }
    buffer_truncate(out, 0);
    stream->has_news = true;
    return CARRIED_SOME;
}

/* The server watches the socket. */
static void watch_stream(const void *end, struct watch *watch)
{
    const struct stream *stream = end;
    if (stream->in.length > 0 || stream->is_gone)
        watch_at_most(watch, 0);
}

static void end_stream(void *end)
{
    struct stream *stream = end;
    stream->is_ended = stream->has_news = true;
    free_if_unused(stream);
}

struct link *stream_make_link(struct stream *stream)
{
    static const struct carrier carrier = {read_messages, write_events, watch_stream, end_stream};
    stream->has_link = true;
    return link_open(&carrier, stream);
}

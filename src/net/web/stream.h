/*
 * One browser's messages, as the carrier of a link. They go out as server-sent events, in a reply
 * that does not end, and come in as the bodies of other requests.
 */
#ifndef NET_WEB_STREAM_H
#define NET_WEB_STREAM_H

#include "net/link.h"

/* Its connection and its link each let go of it, and the second frees it. */
struct stream {
    int seat;                /* or GG_NOBODY */
    uint64_t id;             /* which the browser has chosen */
    uint64_t count;          /* of the messages that have come */
    bool has_news;           /* for the connection, which clears this */
    bool has_link, is_ended; /* the second once that has been closed */
    /* The rest is private. */
    bool is_gone; /* the connection */
    struct buffer in, out;
};

struct stream *stream_open(int seat, uint64_t id);
/* Call it once. */
struct link *stream_make_link(struct stream *stream);

/* Adds a message. False if too many are still unread. */
bool stream_push(struct stream *stream, const char *bytes, size_t size);
/* Takes events out. Returns their bytes, which may be 0, or -1 after the last. */
ssize_t stream_pull(struct stream *stream, char *bytes, size_t size);
/* For the connection, when it has closed. */
void stream_let_go(struct stream *stream);

#endif

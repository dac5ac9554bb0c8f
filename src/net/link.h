/*
 * Messages between a host and a guest: a JSON object on each line, as gridgames-wire(7) describes.
 * Only link_connect() and link_finish() wait, and all that is held is bounded.
 */
#ifndef NET_LINK_H
#define NET_LINK_H

#include "base/json.h"
#include "net/tls.h"

enum { WIRE_VERSION = 1, MAX_MESSAGE = 1 << 20, MAX_GUEST_NAME = 100 /* bytes */ };

enum link_fault {
    LINK_SOUND,
    LINK_CLOSED,
    LINK_JUNK,
    LINK_TOO_LONG,
    LINK_UNREAD /* the other side takes nothing */
};

enum carried { CARRIED_SOME, CARRIED_NOTHING, CARRIER_CLOSED };

/* How a link's bytes travel, such as by TLS. `end` is this side of that. No call waits. */
struct carrier {
    /* Adds some bytes to the buffer. */
    enum carried (*read)(void *end, struct buffer *in);
    /* Takes what it has sent off the buffer, to which only whole lines are added. */
    enum carried (*write)(void *end, struct buffer *out);
    void (*watch)(const void *end, struct watch *watch);
    void (*close)(void *end);
};

struct link {
    enum link_fault fault; /* after one, nothing more is sent or received */
    double heard_at;
    bool sends_long_records, takes_long_records; /* which may go beyond MAX_MESSAGE */
    /* The rest is private. */
    const struct carrier *carrier;
    void *end;
    struct buffer in, out;
    double sent_at;
    size_t long_size; /* of the latest long record that was queued */
};

/* Each takes its connection over; the second after the handshake. */
struct link *link_open(const struct carrier *carrier, void *end);
struct link *link_open_tls(struct tls *tls);
/* The guest's end. It borrows the invitation. NULL, with an error unless a stop was asked for. */
struct link *link_connect(const struct invitation *invitation, struct problems *problems);
/* Sends what can be sent at once. The link may be NULL. */
void link_close(struct link *link);
/* Before that: over TLS, waits a moment for all to be sent, and for the other side to hang up. */
void link_finish(struct link *link);

/* Queues a message, and releases its fields: an object, or NULL. False if it is too long. Without a
   link, it goes nowhere. */
bool link_send(struct link *link, const char *type, json_t *fields);
/* Queues and flushes lines that another link has made. False if more than `most` bytes from before
   are still unsent. */
bool link_pass_on(struct link *link, const struct buffer *lines, size_t most);
/* Call it often: after a quiet while, it also shows that this side is still there. */
void link_flush(struct link *link);

/* The next message, for the caller to release; or NULL if there is none yet, or a fault. */
json_t *link_receive(struct link *link);
bool message_is(const json_t *message, const char *type);

/* Whether the other side has been quiet for so long that several "alive" messages are missing. */
bool link_is_silent(const struct link *link);
/* Adds what to wait for before the next link_flush() and link_receive(). */
void link_watch(const struct link *link, struct watch *watch);
/* The same for link_receive() alone. */
void link_watch_input(const struct link *link, struct watch *watch);

/* What a fault other than LINK_CLOSED was. The text is a msgid. */
const char *link_fault_text(enum link_fault fault);

#endif

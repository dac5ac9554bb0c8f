#include "net/link.h"

#include "base/i18n.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/system.h"
#include "net/sockets.h"

#include <stdlib.h>

enum { MOST_UNSENT = 4 * MAX_MESSAGE };

/* A tunnel can stay open when the other side is long gone, so TCP alone does not tell. */
static const double ALIVE_SECONDS = 2, SILENT_SECONDS = 7;
static const double CONNECT_SECONDS = 10, FINISH_SECONDS = 1;

/* ---- TLS as a carrier ---- */

static enum carried as_carried(enum tls_status status)
{
    return status == TLS_DONE      ? CARRIED_SOME
           : status == TLS_NOT_YET ? CARRIED_NOTHING
                                   : CARRIER_CLOSED;
}

static enum carried read_tls(void *tls, struct buffer *in)
{
    return as_carried(tls_read(tls, in));
}

static enum carried write_tls(void *tls, struct buffer *out)
{
    return as_carried(tls_write(tls, out));
}

static void watch_tls(const void *tls, struct watch *watch)
{
    tls_watch(tls, watch);
}

static void close_tls(void *tls)
{
    tls_close(tls);
}

static const struct carrier by_tls = {read_tls, write_tls, watch_tls, close_tls};

/* ---- Links ---- */

struct link *link_open(const struct carrier *carrier, void *end)
{
    struct link *link = allocate(1, sizeof *link);
    *link = (struct link){
        .carrier = carrier, .end = end, .heard_at = clock_seconds(), .sent_at = clock_seconds()};
    return link;
}

struct link *link_open_tls(struct tls *tls)
{
    return link_open(&by_tls, tls);
}

/* The limit for the message that starts so. */
static size_t limit_of(const char *start, bool allows_long_records)
{
    static const char record[] = "{\"type\":\"record\"";
    bool is_long = allows_long_records && strncmp(start, record, strlen(record)) == 0;
    return is_long ? WAIVED_LINE_LIMIT : MAX_MESSAGE;
}

/* False once the time is over, or a stop has been asked for. */
static bool await(const struct tls *tls, double deadline)
{
    struct watch watch = watch_start(-1);
    watch_at_most(&watch, deadline - clock_seconds());
    tls_watch(tls, &watch);
    signals_watch(&watch);
    return !signals_interrupted() && clock_seconds() < deadline;
}

struct link *link_connect(const struct invitation *invitation, struct problems *problems)
{
    int fd = socket_connect(&invitation->address, CONNECT_SECONDS, problems);
    if (fd < 0)
        return NULL;
    double deadline = clock_seconds() + CONNECT_SECONDS;
    struct tls *tls = tls_open_as_guest(fd, &invitation->code);
    enum tls_status status = TLS_CLOSED;
    while (tls && (status = tls_shake_hands(tls)) == TLS_NOT_YET && await(tls, deadline))
        continue;
    if (status == TLS_DONE)
        return link_open_tls(tls);
    tls_close(tls);
    if (status == TLS_REFUSED)
        add_error(problems, _("the code is wrong, or belongs to another game"));
    else if (status == TLS_NO_AGREEMENT)
        add_error(problems, _("the host's TLS policy and this machine's have nothing in common, or "
                              "another program answers at that port"));
    else if (!signals_interrupted())
        add_error(problems, _("no gridgames host answers at that address and port"));
    return NULL;
}

void link_close(struct link *link)
{
    if (!link)
        return;
    link_flush(link);
    link->carrier->close(link->end);
    buffer_free(&link->in);
    buffer_free(&link->out);
    free(link);
}

/* To close a socket with unread bytes would throw away what is still on its way out. */
void link_finish(struct link *link)
{
    double deadline = clock_seconds() + FINISH_SECONDS;
    do {
        link_flush(link);
        buffer_truncate(&link->in, 0);
    } while (link->fault == LINK_SOUND && link->carrier == &by_tls &&
             tls_read(link->end, &link->in) != TLS_CLOSED && await(link->end, deadline));
}

bool link_send(struct link *link, const char *type, json_t *fields)
{
    if (!link || link->fault != LINK_SOUND) {
        json_decref(fields);
        return true;
    }
    json_t *message = must(json_pack("{ss}", "type", type));
    json_object_update(message, fields);
    json_decref(fields);
    size_t before = link->out.length;
    json_add_line(&link->out, message);
    size_t size = link->out.length - before;
    if (size > limit_of(link->out.data + before, link->sends_long_records)) {
        buffer_truncate(&link->out, before);
        return false;
    }
    link->sent_at = clock_seconds();
    if (size > MAX_MESSAGE)
        link->long_size = size;
    if (link->out.length > MOST_UNSENT + link->long_size)
        link->fault = LINK_UNREAD;
    return true;
}

/* A failure is left for link_receive() to find, after the other side's last words. */
void link_flush(struct link *link)
{
    if (clock_seconds() >= link->sent_at + ALIVE_SECONDS)
        link_send(link, "alive", NULL);
    if (link->fault == LINK_SOUND && link->carrier->write(link->end, &link->out) == CARRIER_CLOSED)
        buffer_truncate(&link->out, 0);
}

bool link_pass_on(struct link *link, const struct buffer *lines, size_t most)
{
    if (link->out.length > most)
        return false;
    buffer_add_bytes(&link->out, lines->data, lines->length);
    link->sent_at = clock_seconds(); /* that link shows that this side is still there */
    link_flush(link);
    return true;
}

/* The end of the first line that has come, or NULL. */
static const char *read_line(struct link *link)
{
    for (size_t seen = 0; link->fault == LINK_SOUND;) {
        const char *end = memchr(buffer_text(&link->in) + seen, '\n', link->in.length - seen);
        seen = end ? (size_t)(end - link->in.data) : link->in.length;
        if (seen >= limit_of(buffer_text(&link->in), link->takes_long_records)) {
            link->fault = LINK_TOO_LONG;
            break;
        }
        enum carried status = end ? CARRIED_NOTHING : link->carrier->read(link->end, &link->in);
        if (status == CARRIED_NOTHING)
            return end;
        if (status == CARRIED_SOME)
            link->heard_at = clock_seconds();
        else
            link->fault = LINK_CLOSED;
    }
    return NULL;
}

json_t *link_receive(struct link *link)
{
    const char *end = read_line(link);
    if (!end)
        return NULL;
    size_t length = (size_t)(end + 1 - link->in.data);
    json_t *message = json_loadb(link->in.data, length, 0, NULL);
    buffer_drop_front(&link->in, length);
    if (!json_is_string(json_object_get(message, "type"))) {
        json_decref(message);
        link->fault = LINK_JUNK;
        return NULL;
    }
    if (message_is(message, "ping"))
        link_send(link, "alive", NULL);
    return message;
}

bool message_is(const json_t *message, const char *type)
{
    return strcmp(json_string_value(json_object_get(message, "type")), type) == 0;
}

bool link_is_silent(const struct link *link)
{
    return clock_seconds() - link->heard_at > SILENT_SECONDS;
}

void link_watch(const struct link *link, struct watch *watch)
{
    link->carrier->watch(link->end, watch);
    watch_at_most(watch,
                  link->fault == LINK_SOUND ? link->sent_at + ALIVE_SECONDS - clock_seconds() : 0);
}

void link_watch_input(const struct link *link, struct watch *watch)
{
    link->carrier->watch(link->end, watch);
}

const char *link_fault_text(enum link_fault fault)
{
    if (fault == LINK_TOO_LONG)
        return N_("a message was over the limit of 1 MiB");
    return fault == LINK_JUNK ? N_("a message made no sense") : N_("messages were not being read");
}

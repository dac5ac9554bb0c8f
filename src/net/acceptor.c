#include "net/acceptor.h"

#include "base/system.h"
#include "net/sockets.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

bool acceptor_open(struct acceptor *acceptor, struct address *address, const struct code *codes,
                   const struct web_access *web, struct problems *problems)
{
    *acceptor = (struct acceptor){.fd = -1, .codes = codes, .has_https = web->certificate != NULL};
    if (tls_check_available(problems) &&
        (!web->is_on || (acceptor->web = web_server_open(web, problems))))
        acceptor->fd = socket_listen(address, problems);
    return acceptor->fd >= 0;
}

static struct unproved take_out(struct acceptor *acceptor, int index)
{
    struct unproved *place = &acceptor->unproved[index];
    struct unproved taken = *place;
    memmove(place, place + 1, (size_t)(--acceptor->count - index) * sizeof *place);
    return taken;
}

static void drop(struct acceptor *acceptor, int index)
{
    struct unproved taken = take_out(acceptor, index);
    if (taken.tls)
        tls_close(taken.tls);
    else
        close(taken.fd);
}

static void stop_listening(struct acceptor *acceptor)
{
    while (acceptor->count > 0)
        drop(acceptor, 0);
    if (acceptor->fd >= 0)
        close(acceptor->fd);
    acceptor->fd = -1;
}

void acceptor_close(struct acceptor *acceptor)
{
    stop_listening(acceptor);
    web_server_close(acceptor->web);
    acceptor->web = NULL;
}

/* One at a time, so that a crowd cannot push a guest out before it has been heard. */
static void accept_one(struct acceptor *acceptor, struct problems *problems)
{
    int fd = acceptor->fd < 0 ? NO_SOCKET_YET : socket_accept(acceptor->fd, problems);
    if (fd == -1)
        stop_listening(acceptor);
    if (fd < 0)
        return;
    if (acceptor->count == MOST_UNPROVED)
        drop(acceptor, 0);
    acceptor->unproved[acceptor->count++] =
        (struct unproved){fd, .deadline = clock_seconds() + UNPROVED_SECONDS};
}

/* ---- Browsers and terminals share the port ---- */

enum caller { CALLER_SILENT, CALLER_UNCLEAR, CALLER_BROWSER, CALLER_TERMINAL };

static bool names_a_seat(const unsigned char *hello, size_t size)
{
    static const char identity[] = TLS_IDENTITY_START;
    size_t length = strlen(identity);
    for (size_t i = 1; i + length <= size; i++)
        if (hello[i - 1] == length + 1 && memcmp(hello + i, identity, length) == 0)
            return true;
    return false;
}

/* It only peeks. A terminal starts with a record of TLS that names its seat in the clear. */
static enum caller find_caller(const struct acceptor *acceptor, int fd)
{
    enum { HANDSHAKE = 22, HEADER_SIZE = 5 };
    unsigned char first[HEADER_SIZE + (1 << 14)];
    if (!acceptor->web)
        return CALLER_TERMINAL;
    ssize_t size = recv(fd, first, sizeof first, MSG_PEEK);
    if (size <= 0) /* whoever takes it finds that it has gone */
        return size < 0 && errno == EAGAIN ? CALLER_SILENT : CALLER_TERMINAL;
    if (first[0] != HANDSHAKE)
        return CALLER_BROWSER;
    if (!acceptor->has_https || names_a_seat(first, (size_t)size))
        return CALLER_TERMINAL;
    return size >= HEADER_SIZE && size >= HEADER_SIZE + (first[3] << 8 | first[4]) ? CALLER_BROWSER
                                                                                   : CALLER_UNCLEAR;
}

/* Gives the connection to whichever it is meant for, once that shows. */
static void sort(struct acceptor *acceptor, int index)
{
    struct unproved *each = &acceptor->unproved[index];
    enum caller caller = find_caller(acceptor, each->fd);
    each->has_begun = caller == CALLER_UNCLEAR;
    if (caller == CALLER_BROWSER) {
        struct unproved taken = take_out(acceptor, index);
        web_server_add(acceptor->web, taken.fd, taken.deadline);
    } else if (caller == CALLER_TERMINAL) {
        if (!(each->tls = tls_open_as_host(each->fd, acceptor->codes)))
            take_out(acceptor, index);
    } else if (clock_seconds() >= each->deadline) {
        drop(acceptor, index);
    }
}

/* ---- Handing them on ---- */

static struct link *take_terminal(struct acceptor *acceptor, int *seat)
{
    for (int i = acceptor->count; i-- > 0;) {
        const struct unproved *each = &acceptor->unproved[i];
        if (!each->tls)
            continue;
        enum tls_status status = tls_shake_hands(each->tls);
        if (status == TLS_DONE && (*seat = tls_seat(each->tls)) != GG_NOBODY)
            return link_open_tls(take_out(acceptor, i).tls);
        if (status != TLS_NOT_YET || clock_seconds() >= each->deadline)
            drop(acceptor, i);
    }
    return NULL;
}

struct link *acceptor_take(struct acceptor *acceptor, int *seat, struct problems *problems)
{
    accept_one(acceptor, problems);
    for (int i = acceptor->count; i-- > 0;)
        if (!acceptor->unproved[i].tls)
            sort(acceptor, i);
    struct link *link = take_terminal(acceptor, seat);
    return link || !acceptor->web ? link : web_server_take(acceptor->web, seat);
}

/* Bytes that were only peeked at would end every wait at once. */
void acceptor_watch(const struct acceptor *acceptor, struct watch *watch)
{
    static const double PEEK_SECONDS = 0.02;
    watch_for_input(watch, acceptor->fd);
    for (const struct unproved *each = acceptor->unproved;
         each < acceptor->unproved + acceptor->count; each++) {
        if (each->tls)
            tls_watch(each->tls, watch);
        else if (!each->has_begun)
            watch_for_input(watch, each->fd);
        watch_at_most(watch, each->has_begun ? PEEK_SECONDS : each->deadline - clock_seconds());
    }
    if (acceptor->web)
        web_server_watch(acceptor->web, watch);
}

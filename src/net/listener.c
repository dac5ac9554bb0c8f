#include "net/listener.h"

#include "base/system.h"
#include "net/sockets.h"

#include <unistd.h>

bool listener_open(struct listener *listener, struct address *address, const struct code *codes,
                   struct problems *problems)
{
    *listener = (struct listener){.fd = -1, .codes = codes};
    if (tls_check_available(problems))
        listener->fd = socket_listen(address, problems);
    return listener->fd >= 0;
}

static struct tls *take_out(struct listener *listener, int index)
{
    struct unproved *place = &listener->unproved[index];
    struct tls *tls = place->tls;
    memmove(place, place + 1, (size_t)(--listener->count - index) * sizeof *place);
    return tls;
}

void listener_close(struct listener *listener)
{
    while (listener->count > 0)
        tls_close(take_out(listener, 0));
    if (listener->fd >= 0)
        close(listener->fd);
    listener->fd = -1;
}

/* One at a time, so that a crowd cannot push a guest out before it has been heard. */
static void accept_one(struct listener *listener, struct problems *problems)
{
    int fd = listener->fd < 0 ? NO_SOCKET_YET : socket_accept(listener->fd, problems);
    if (fd == -1)
        listener_close(listener);
    struct tls *tls = fd >= 0 ? tls_open_as_host(fd, listener->codes) : NULL;
    if (!tls)
        return;
    if (listener->count == MOST_UNPROVED)
        tls_close(take_out(listener, 0));
    listener->unproved[listener->count++] =
        (struct unproved){tls, clock_seconds() + UNPROVED_SECONDS};
}

struct link *listener_take(struct listener *listener, int *seat, struct problems *problems)
{
    accept_one(listener, problems);
    for (int i = listener->count; i-- > 0;) {
        const struct unproved *each = &listener->unproved[i];
        enum tls_status status = tls_shake_hands(each->tls);
        if (status == TLS_DONE && (*seat = tls_seat(each->tls)) != GG_NOBODY)
            return link_open(take_out(listener, i));
        if (status != TLS_NOT_YET || clock_seconds() >= each->deadline)
            tls_close(take_out(listener, i));
    }
    return NULL;
}

void listener_watch(const struct listener *listener, struct watch *watch)
{
    watch_for_input(watch, listener->fd);
    for (int i = 0; i < listener->count; i++) {
        tls_watch(listener->unproved[i].tls, watch);
        watch_at_most(watch, listener->unproved[i].deadline - clock_seconds());
    }
}

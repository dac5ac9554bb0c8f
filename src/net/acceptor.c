#include "net/acceptor.h"

#include "base/system.h"
#include "net/sockets.h"

#include <unistd.h>

bool acceptor_open(struct acceptor *acceptor, struct address *address, const struct code *codes,
                   struct problems *problems)
{
    *acceptor = (struct acceptor){.fd = -1, .codes = codes};
    if (tls_check_available(problems))
        acceptor->fd = socket_listen(address, problems);
    return acceptor->fd >= 0;
}

static struct tls *take_out(struct acceptor *acceptor, int index)
{
    struct unproved *place = &acceptor->unproved[index];
    struct tls *tls = place->tls;
    memmove(place, place + 1, (size_t)(--acceptor->count - index) * sizeof *place);
    return tls;
}

void acceptor_close(struct acceptor *acceptor)
{
    while (acceptor->count > 0)
        tls_close(take_out(acceptor, 0));
    if (acceptor->fd >= 0)
        close(acceptor->fd);
    acceptor->fd = -1;
}

/* One at a time, so that a crowd cannot push a guest out before it has been heard. */
static void accept_one(struct acceptor *acceptor, struct problems *problems)
{
    int fd = acceptor->fd < 0 ? NO_SOCKET_YET : socket_accept(acceptor->fd, problems);
    if (fd == -1)
        acceptor_close(acceptor);
    struct tls *tls = fd >= 0 ? tls_open_as_host(fd, acceptor->codes) : NULL;
    if (!tls)
        return;
    if (acceptor->count == MOST_UNPROVED)
        tls_close(take_out(acceptor, 0));
    acceptor->unproved[acceptor->count++] =
        (struct unproved){tls, clock_seconds() + UNPROVED_SECONDS};
}

struct link *acceptor_take(struct acceptor *acceptor, int *seat, struct problems *problems)
{
    accept_one(acceptor, problems);
    for (int i = acceptor->count; i-- > 0;) {
        const struct unproved *each = &acceptor->unproved[i];
        enum tls_status status = tls_shake_hands(each->tls);
        if (status == TLS_DONE && (*seat = tls_seat(each->tls)) != GG_NOBODY)
            return link_open_tls(take_out(acceptor, i));
        if (status != TLS_NOT_YET || clock_seconds() >= each->deadline)
            tls_close(take_out(acceptor, i));
    }
    return NULL;
}

void acceptor_watch(const struct acceptor *acceptor, struct watch *watch)
{
    watch_for_input(watch, acceptor->fd);
    for (int i = 0; i < acceptor->count; i++) {
        tls_watch(acceptor->unproved[i].tls, watch);
        watch_at_most(watch, acceptor->unproved[i].deadline - clock_seconds());
    }
}

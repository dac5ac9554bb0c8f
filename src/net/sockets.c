#include "net/sockets.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "base/system.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

/* Returns -1, and keeps errno. */
static int close_after_failure(int fd)
{
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static bool set_option(int fd, int level, int name, int value)
{
    return setsockopt(fd, level, name, &value, sizeof value) == 0;
}

/* Returns the socket, or -1 with errno. A move must not wait for more to send along with it. */
static int prepare(int fd)
{
    if (fd < 0)
        return -1;
    errno = EMFILE;
    return fd < FD_SETSIZE && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 &&
                   fcntl(fd, F_SETFL, O_NONBLOCK) == 0 &&
                   set_option(fd, IPPROTO_TCP, TCP_NODELAY, 1)
               ? fd
               : close_after_failure(fd);
}

/* For freeaddrinfo(); or NULL with an error. */
static struct addrinfo *look_up(const char *host, int port, struct problems *problems)
{
    char service[16];
    snprintf(service, sizeof service, "%d", port);
    struct addrinfo *found = NULL;
    int status = getaddrinfo(
        *host ? host : NULL, service,
        &(struct addrinfo){.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM},
        &found);
    if (status != 0)
        add_error(problems, _("cannot find %s: %s"), host, gai_strerror(status));
    return found;
}

/* An IPv6 socket takes IPv4 too. The port is free at once after a crash, for `resume`. */
static int listen_at(const struct addrinfo *place)
{
    int fd = prepare(socket(place->ai_family, SOCK_STREAM, 0));
    if (fd < 0)
        return -1;
    return set_option(fd, SOL_SOCKET, SO_REUSEADDR, 1) &&
                   (place->ai_family != AF_INET6 || set_option(fd, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
                   bind(fd, place->ai_addr, place->ai_addrlen) == 0 && listen(fd, SOMAXCONN) == 0
               ? fd
               : close_after_failure(fd);
}

/* For every address, IPv6 comes first, since it covers both. -1 sets errno. */
static int listen_at_any(const struct addrinfo *places, bool is_everywhere)
{
    for (int pass = !is_everywhere; pass < 2; pass++) {
        for (const struct addrinfo *each = places; each; each = each->ai_next) {
            if (pass == 0 && each->ai_family != AF_INET6)
                continue;
            int fd = listen_at(each);
            if (fd >= 0 || errno == EADDRINUSE)
                return fd;
        }
    }
    return -1;
}

static int port_of(int fd)
{
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } own = {.six = {0}};
    getsockname(fd, &own.any, &(socklen_t){sizeof own});
    return ntohs(own.any.sa_family == AF_INET ? own.four.sin_port : own.six.sin6_port);
}

int socket_listen(struct address *address, struct problems *problems)
{
    bool may_move = address->port == NO_PORT;
    if (may_move)
        address->port = USUAL_PORT;
    struct addrinfo *places = look_up(address->name, address->port, problems);
    if (!places)
        return -1;
    int fd = listen_at_any(places, !*address->name);
    int cause = errno;
    freeaddrinfo(places);
    if (fd >= 0) {
        address->port = port_of(fd);
    } else if (may_move && cause == EADDRINUSE) {
        address->port = 0;
        fd = socket_listen(address, problems);
    } else {
        char *text = address_text(address);
        add_error(problems, _("cannot listen on %s: %s"), text, strerror(cause));
        add_details(problems, _("Give --listen to choose another address or port."));
        free(text);
    }
    return fd;
}

/* Any other error is that of one connection, which has come and gone. */
int socket_accept(int listening, struct problems *problems)
{
    int fd = prepare(accept(listening, NULL, NULL));
    if (fd >= 0 || (errno != EMFILE && errno != ENFILE))
        return fd >= 0 ? fd : NO_SOCKET_YET;
    add_error(problems, _("cannot take a connection: %s"), strerror(errno));
    return -1;
}

/* Returns errno of the attempt. */
static int await_connection(int fd, double deadline)
{
    while (!signals_interrupted() && clock_seconds() < deadline) {
        struct watch watch = watch_start(-1);
        watch_at_most(&watch, deadline - clock_seconds());
        watch_for_room(&watch, fd);
        int cause = 0;
        if (signals_watch(&watch) == WAKE_INPUT)
            return getsockopt(fd, SOL_SOCKET, SO_ERROR, &cause, &(socklen_t){sizeof cause}) == 0
                       ? cause
                       : errno;
    }
    return ETIMEDOUT;
}

static int connect_to(const struct addrinfo *place, double seconds)
{
    int fd = prepare(socket(place->ai_family, SOCK_STREAM, 0));
    if (fd < 0 || connect(fd, place->ai_addr, place->ai_addrlen) == 0)
        return fd;
    if (errno == EINPROGRESS)
        errno = await_connection(fd, clock_seconds() + seconds);
    return errno == 0 ? fd : close_after_failure(fd);
}

int socket_connect(const struct address *address, double seconds, struct problems *problems)
{
    struct addrinfo *places = look_up(address->name, address->port, problems);
    if (!places)
        return -1;
    int count = 0;
    for (const struct addrinfo *each = places; each; each = each->ai_next)
        count++;
    int fd = -1;
    for (const struct addrinfo *each = places; each && fd < 0; each = each->ai_next)
        fd = connect_to(each, seconds / count);
    int cause = errno;
    freeaddrinfo(places);
    if (fd >= 0 || signals_interrupted())
        return fd;
    char *text = address_text(address);
    add_error(problems, _("cannot reach the host at %s: %s"), text, strerror(cause));
    add_details(problems,
                _("Is the game still hosted? For other networks, see \"man gridgames-host\"."));
    free(text);
    return -1;
}

/*
 * What browsers send, over loopback. Each ~ starts another connection. The seat's token is all
 * ones, and that for watching all zeroes. The target `host` has what a table makes of the messages.
 */
#include "harness.h"

#include "net/acceptor.h"
#include "net/gallery.h"
#include "net/sockets.h"

#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 80, ROUNDS = 8 };

static struct {
    struct acceptor acceptor;
    struct address address;
    struct gallery gallery;
    struct link *seat;
} host;

static void open_host(void)
{
    static const struct code codes[GG_MAX_SEATS] = {{"1000000000000000"}};
    static const struct web_access access = {
        true, {{"1111111111111111111111"}}, {"0000000000000000000000"}};
    struct problems problems = {0};
    host.address = (struct address){"127.0.0.1", 0};
    signals_start();
    gallery_init(&host.gallery);
    if (!acceptor_open(&host.acceptor, &host.address, codes, &access, &problems))
        abort();
}

/* The seat's messages are sent back to it, and to the spectators. */
static void serve(void)
{
    struct problems problems = {0};
    int seat;
    struct link *link = acceptor_take(&host.acceptor, &seat, &problems);
    if (link && seat == GG_NOBODY) {
        json_decref(link_receive(link));
        gallery_begin_welcome(&host.gallery, link);
        gallery_end_welcome(&host.gallery);
    } else if (link) {
        link_close(host.seat);
        host.seat = link;
    }
    for (json_t *message; host.seat && (message = link_receive(host.seat));) {
        link_send(host.gallery.remote.link, "echo", json_incref(message));
        link_send(host.seat, "echo", message);
        link_flush(host.seat);
    }
    link_flush(host.gallery.remote.link);
    problems_free(&problems);
}

/* It is reset when it is closed, or the machine would run out of ports. */
static int send_on_new_connection(const char *bytes, size_t size)
{
    struct problems problems = {0};
    int fd = socket_connect(&host.address, 10, &problems);
    if (fd < 0 || send(fd, bytes, size, MSG_NOSIGNAL) < 0 ||
        setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger)) != 0)
        abort();
    return fd;
}

void fuzz(const struct installation *installation)
{
    (void)installation;
    static char input[1 << 15];
    int sockets[MOST_CONNECTIONS];
    int count = 0;
    ssize_t size = read(STDIN_FILENO, input, sizeof input - 1);
    if (BUILT_WITH_WEB + BUILT_WITH_GNUTLS < 2 || size <= 0)
        return;
    input[size] = '\0';
    web_url_is_sound(input);
    if (!host.acceptor.web)
        open_host();
    for (const char *next = input; next < input + size && count < MOST_CONNECTIONS;) {
        const char *end = memchr(next, '~', (size_t)(input + size - next));
        end = end ? end : input + size;
        sockets[count++] = send_on_new_connection(next, (size_t)(end - next));
        for (int round = 0; round < ROUNDS; round++)
            serve();
        next = end + 1;
    }
    while (count > 0)
        close(sockets[--count]);
    for (int round = 0; round < ROUNDS; round++)
        serve();
}

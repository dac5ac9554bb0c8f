/*
 * Takes the place of net/sockets.c and net/tls.c, so that the input is what the other side says.
 * Each line starts with the number of the seat whose connection it comes on, and one that has no
 * more hangs up. A # stands for the number of the last question that was sent there.
 */
#include "fake_net.h"

#include "base/memory.h"
#include "base/text.h"
#include "net/sockets.h"
#include "net/tls.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { FEWEST_STALLS = 10, MOST_STALLS = 50 }; /* looks at one line */

struct tls {
    int fd, seat;
    bool is_known;
    long asked;
};

static struct {
    char input[1 << 16];
    const char *next;
    int stalls;
    bool is_connected[GG_MAX_SEATS];
} net;

void fake_net_take_input(void)
{
    memset(&net, 0, sizeof net);
    if (read(STDIN_FILENO, net.input, sizeof net.input - 1) < 0)
        abort();
    net.next = net.input;
}

static void skip_line(void)
{
    net.next += strcspn(net.next, "\n");
    net.next += *net.next == '\n';
    net.stalls = 0;
}

/* A line that nobody comes for is dropped, so that every input ends. */
static int upcoming_seat(void)
{
    if (++net.stalls > MOST_STALLS)
        skip_line();
    return *net.next ? (int)((unsigned)(*net.next - '1') % GG_MAX_SEATS) : GG_NOBODY;
}

/* It is always ready, so no wait takes any time. */
static int open_socket(void)
{
    return open("/dev/null", O_RDONLY);
}

int socket_listen(struct address *address, struct problems *problems)
{
    (void)address, (void)problems;
    return open_socket();
}

int socket_accept(int listening, struct problems *problems)
{
    (void)listening;
    int seat = upcoming_seat();
    if (seat != GG_NOBODY)
        return net.is_connected[seat] ? NO_SOCKET_YET : open_socket();
    add_error(problems, "the input has ended");
    return -1;
}

int socket_connect(const struct address *address, double seconds, struct problems *problems)
{
    (void)address, (void)seconds, (void)problems;
    return open_socket();
}

bool tls_check_available(struct problems *problems)
{
    (void)problems;
    return true;
}

static struct tls *open_connection(int fd, int seat, bool is_known)
{
    struct tls *tls = allocate(1, sizeof *tls);
    *tls = (struct tls){fd, seat, is_known};
    net.is_connected[seat] = true;
    return tls;
}

struct tls *tls_open_as_host(int fd, const struct code *codes)
{
    net.stalls--;
    int seat = upcoming_seat();
    return open_connection(fd, seat, codes[seat].text[0]);
}

struct tls *tls_open_as_guest(int fd, const struct code *code)
{
    return open_connection(fd, code->text[0] - '1', true);
}

void tls_close(struct tls *tls)
{
    if (!tls)
        return;
    net.is_connected[tls->seat] = false;
    close(tls->fd);
    free(tls);
}

enum tls_status tls_shake_hands(struct tls *tls)
{
    return tls->is_known ? TLS_DONE : TLS_REFUSED;
}

int tls_seat(const struct tls *tls)
{
    return tls->seat;
}

/* It pauses between lines, so that each is acted on before the next. */
enum tls_status tls_read(struct tls *tls, struct buffer *in)
{
    int seat = upcoming_seat();
    if (seat == GG_NOBODY)
        return TLS_CLOSED;
    if (seat != tls->seat || net.stalls < FEWEST_STALLS)
        return TLS_NOT_YET;
    const char *text = net.next + (*net.next != '\n');
    size_t length = strcspn(text, "\n");
    for (size_t i = 0; i < length; i++)
        if (text[i] == '#')
            buffer_printf(in, "%ld", tls->asked);
        else
            buffer_add_bytes(in, text + i, 1);
    buffer_add(in, "\n");
    skip_line();
    return length > 0 ? TLS_DONE : TLS_CLOSED;
}

enum tls_status tls_write(struct tls *tls, struct buffer *out)
{
    static const char start[] = "{\"type\":\"ask\",\"number\":";
    for (const char *ask = buffer_text(out); (ask = strstr(ask, start)); ask++)
        tls->asked = strtol(ask + strlen(start), NULL, 10);
    buffer_truncate(out, 0);
    return TLS_DONE;
}

void tls_watch(const struct tls *tls, struct watch *watch)
{
    watch_for_input(watch, tls->fd);
}

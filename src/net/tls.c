#include "net/tls.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "loader/modules.h"
#include "net/tls_module.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/socket.h>

static const struct tls_module *module; /* once loaded, it stays so */

static bool load_module(struct problems *problems)
{
    if (!BUILT_WITH_GNUTLS)
        return add_error(problems,
                         _("this gridgames was built without GnuTLS, so it cannot host or join"));
    module = module_load("tls", TLS_MODULE_SYMBOL, "GnuTLS", problems);
    return module != NULL;
}

/* Takes the two sockets over. A handshake has three flights, and perhaps a second attempt. */
static bool can_connect_to_itself(const int *ends)
{
    enum { MOST_ROUNDS = 8 };
    const struct code codes[GG_MAX_SEATS] = {{"1000000000000000"}};
    struct tls *host = tls_open_as_host(ends[0], codes);
    struct tls *guest = tls_open_as_guest(ends[1], codes);
    enum tls_status status = host && guest ? TLS_NOT_YET : TLS_CLOSED;
    for (int round = 0; round < MOST_ROUNDS && status == TLS_NOT_YET; round++)
        if ((status = tls_shake_hands(guest)) == TLS_NOT_YET)
            tls_shake_hands(host);
    tls_close(host);
    tls_close(guest);
    return status == TLS_DONE;
}

/* The system's policy can take away anything that tls_module.c asks for, and only a trial shows it.
 */
bool tls_check_available(struct problems *problems)
{
    if (!module && !load_module(problems))
        return false;
    const char *fault = module->start();
    if (fault)
        return add_error(problems, "GnuTLS: %s", fault);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return add_error(problems, "socketpair: %s", strerror(errno));
    for (size_t i = 0; i < COUNT(ends); i++)
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    return can_connect_to_itself(ends) ||
           add_error(problems, _("this machine's TLS policy forbids what hosts and guests use: "
                                 "TLS 1.3 with ECDHE-PSK and SHA-256"));
}

struct tls *tls_open_as_host(int fd, const struct code *codes)
{
    return module->open_as_host(fd, codes);
}

struct tls *tls_open_as_guest(int fd, const struct code *code)
{
    return module->open_as_guest(fd, code);
}

void tls_close(struct tls *tls)
{
    if (tls)
        module->close(tls);
}

enum tls_status tls_shake_hands(struct tls *tls)
{
    return module->shake_hands(tls);
}

int tls_seat(const struct tls *tls)
{
    return module->seat(tls);
}

enum tls_status tls_read(struct tls *tls, struct buffer *in)
{
    char record[1 << 14]; /* the largest, so that nothing stays behind where no wait sees it */
    size_t size = sizeof record;
    enum tls_status status = module->read(tls, record, &size);
    if (status == TLS_DONE)
        buffer_add_bytes(in, record, size);
    return status;
}

enum tls_status tls_write(struct tls *tls, struct buffer *out)
{
    size_t size = out->length;
    enum tls_status status = module->write(tls, out->data, &size);
    buffer_drop_front(out, size);
    return status;
}

void tls_watch(const struct tls *tls, struct watch *watch)
{
    bool awaits_room;
    int fd = module->socket(tls, &awaits_room);
    watch_for_input(watch, fd);
    if (awaits_room)
        watch_for_room(watch, fd);
}

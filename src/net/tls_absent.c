/* Takes the place of tls.c in a build without GnuTLS. No connection can be opened. */
#include "base/i18n.h"
#include "net/tls.h"

#include <unistd.h>

bool tls_check_available(struct problems *problems)
{
    return add_error(problems,
                     _("this gridgames was built without GnuTLS, so it cannot host or join"));
}

struct tls *tls_open_as_host(int fd, const struct code *codes)
{
    return tls_open_as_guest(fd, codes);
}

struct tls *tls_open_as_guest(int fd, const struct code *code)
{
    (void)code;
    close(fd);
    return NULL;
}

void tls_close(struct tls *tls)
{
    (void)tls;
}

enum tls_status tls_shake_hands(struct tls *tls)
{
    (void)tls;
    return TLS_CLOSED;
}

int tls_seat(const struct tls *tls)
{
    (void)tls;
    return GG_NOBODY;
}

enum tls_status tls_read(struct tls *tls, struct buffer *in)
{
    (void)tls, (void)in;
    return TLS_CLOSED;
}

enum tls_status tls_write(struct tls *tls, struct buffer *out)
{
    (void)tls, (void)out;
    return TLS_CLOSED;
}

void tls_watch(const struct tls *tls, struct watch *watch)
{
    (void)tls, (void)watch;
}

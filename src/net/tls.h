/* TLS 1.3 on a socket, with a code as the pre-shared key. No call waits. */
#ifndef NET_TLS_H
#define NET_TLS_H

#include "base/signals.h"
#include "net/invitation.h"

/* The key's identity is sent in the clear. It ends in the seat's number, which is no secret. */
#define TLS_IDENTITY_START PACKAGE "-"

struct tls;

enum tls_status {
    TLS_DONE,
    TLS_NOT_YET,
    TLS_REFUSED /* the code */,
    TLS_NO_AGREEMENT /* on how to encrypt */,
    TLS_CLOSED
};

/* Call this first. False, with an error, if GnuTLS cannot be loaded or the system's policy forbids
   what is needed. Then there is nothing else to call. */
bool tls_check_available(struct problems *problems);

/* These take the socket over, and borrow the codes: for a host one for each of GG_MAX_SEATS, with
   "" where there is no guest. NULL if the library cannot do it. */
struct tls *tls_open_as_host(int fd, const struct code *codes);
struct tls *tls_open_as_guest(int fd, const struct code *code);
void tls_close(struct tls *tls);

enum tls_status tls_shake_hands(struct tls *tls);
/* For a host, after that: the seat whose code was proved. */
int tls_seat(const struct tls *tls);

/* Adds some bytes to the buffer. */
enum tls_status tls_read(struct tls *tls, struct buffer *in);
/* Takes what it has sent off the buffer, which may only grow between calls. */
enum tls_status tls_write(struct tls *tls, struct buffer *out);

/* Adds what the calls that answered TLS_NOT_YET are waiting for. */
void tls_watch(const struct tls *tls, struct watch *watch);

#endif

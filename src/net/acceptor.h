/* Takes connections, and hands on those that have proved a code. */
#ifndef NET_ACCEPTOR_H
#define NET_ACCEPTOR_H

#include "net/link.h"

enum { MOST_UNPROVED = 32, UNPROVED_SECONDS = 10 };

struct acceptor {
    int fd; /* -1 once it has failed */
    const struct code *codes;
    int count;
    struct unproved {
        struct tls *tls;
        double deadline;
    } unproved[MOST_UNPROVED]; /* the oldest first */
};

/* It sets the port, and borrows the codes, which are as for tls_open_as_host(). */
bool acceptor_open(struct acceptor *acceptor, struct address *address, const struct code *codes,
                   struct problems *problems);
void acceptor_close(struct acceptor *acceptor);

/* Does not wait. Returns a link and sets its seat, or NULL. */
struct link *acceptor_take(struct acceptor *acceptor, int *seat, struct problems *problems);
void acceptor_watch(const struct acceptor *acceptor, struct watch *watch);

#endif

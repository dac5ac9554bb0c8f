/* Takes connections, and hands on those that have proved a code. */
#ifndef NET_LISTENER_H
#define NET_LISTENER_H

#include "net/link.h"

enum { MOST_UNPROVED = 32, UNPROVED_SECONDS = 10 };

struct listener {
    int fd; /* -1 once it has failed */
    const struct code *codes;
    int count;
    struct unproved {
        struct tls *tls;
        double deadline;
    } unproved[MOST_UNPROVED]; /* the oldest first */
};

/* It sets the port, and borrows the codes, which are as for tls_open_as_host(). */
bool listener_open(struct listener *listener, struct address *address, const struct code *codes,
                   struct problems *problems);
void listener_close(struct listener *listener);

/* Does not wait. Returns a link and sets its seat, or NULL. */
struct link *listener_take(struct listener *listener, int *seat, struct problems *problems);
void listener_watch(const struct listener *listener, struct watch *watch);

#endif

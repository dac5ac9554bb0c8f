/* Takes connections, and hands on those that have proved a code or a token. */
#ifndef NET_ACCEPTOR_H
#define NET_ACCEPTOR_H

#include "net/web/server.h"

enum { MOST_UNPROVED = 32, UNPROVED_SECONDS = 10 };

struct acceptor {
    int fd; /* -1 once it has failed */
    const struct code *codes;
    struct web_server *web; /* or NULL */
    bool has_https;
    int count;
    struct unproved {
        int fd;
        struct tls *tls; /* which owns that; NULL while it may still be a browser's */
        bool has_begun;  /* it has sent too little to tell */
        double deadline;
    } unproved[MOST_UNPROVED]; /* the oldest first */
};

/* It sets the port, and borrows the rest. The codes are as for tls_open_as_host(). */
bool acceptor_open(struct acceptor *acceptor, struct address *address, const struct code *codes,
                   const struct web_access *web, struct problems *problems);
void acceptor_close(struct acceptor *acceptor);

/* Does not wait. Returns a link and sets its seat, or GG_NOBODY for a spectator; or NULL. */
struct link *acceptor_take(struct acceptor *acceptor, int *seat, struct problems *problems);
void acceptor_watch(const struct acceptor *acceptor, struct watch *watch);

#endif

/*
 * Serves browsers. Anybody gets the page, which is the same for every game; with a token, a request
 * opens a stream or adds to one, as gridgames-wire(7) describes. Only closing waits.
 */
#ifndef NET_WEB_SERVER_H
#define NET_WEB_SERVER_H

#include "display/notice.h"
#include "net/link.h"
#include "net/web/access.h"

enum { MOST_WEB_CONNECTIONS = 64 };

struct web_server;

/* It borrows the access. NULL with an error. */
struct web_server *web_server_open(const struct web_access *access, struct problems *problems);
/* Close the links first. It waits a moment for their last messages to be sent. */
void web_server_close(struct web_server *server);

/* Takes over a connection, which must show a token by the deadline. */
void web_server_add(struct web_server *server, int fd, double deadline);
/* Does what is ready. Returns a new link, or NULL. A spectator's seat is GG_NOBODY. */
struct link *web_server_take(struct web_server *server, int *seat);
void web_server_watch(const struct web_server *server, struct watch *watch);

/* False if it cannot be made. */
bool web_server_encode(const struct web_server *server, const char *link, struct qr_code *code);

#endif

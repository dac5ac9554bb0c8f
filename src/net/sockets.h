/* TCP sockets. None of them blocks, or is passed on to a bot. */
#ifndef NET_SOCKETS_H
#define NET_SOCKETS_H

#include "net/invitation.h"

enum { NO_SOCKET_YET = -2 };

/* Returns the socket, and sets the port that it has; or -1 with an error. With NO_PORT it takes the
   usual one, or another if that is in use. */
int socket_listen(struct address *address, struct problems *problems);

/* The next connection, NO_SOCKET_YET, or -1 with an error if there will be none. */
int socket_accept(int listening, struct problems *problems);

/* Waits for so many seconds at the most. -1, with an error unless a stop was asked for. */
int socket_connect(const struct address *address, double seconds, struct problems *problems);

#endif

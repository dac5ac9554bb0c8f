/* The far end of a connection. */
#ifndef NET_PEER_H
#define NET_PEER_H

#include <stdbool.h>

/* An IPv6 address. One of IPv4 is mapped into that, and all zeroes stand for an unknown one. */
struct peer {
    unsigned char bytes[16];
};

struct peer peer_of_socket(int fd);
/* False unless the text is an address in numbers. */
bool peer_read(struct peer *peer, const char *text);

/* Whether it is a loopback, link-local, private or shared address. */
bool peer_is_near(const struct peer *peer);

#endif

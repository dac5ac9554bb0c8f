#include "net/peer.h"

#include "base/memory.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

enum { MAPPED_AT = 12 }; /* the byte where an address of IPv4 starts */

static struct peer mapped(struct in_addr four)
{
    struct peer peer = {{[MAPPED_AT - 2] = 0xff, 0xff}};
    memcpy(peer.bytes + MAPPED_AT, &four, sizeof four);
    return peer;
}

struct peer peer_of_socket(int fd)
{
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } far = {.six = {0}};
    struct peer peer = {0};
    getpeername(fd, &far.any, &(socklen_t){sizeof far});
    if (far.any.sa_family == AF_INET6)
        memcpy(peer.bytes, &far.six.sin6_addr, sizeof peer.bytes);
    return far.any.sa_family == AF_INET ? mapped(far.four.sin_addr) : peer;
}

bool peer_read(struct peer *peer, const char *text)
{
    struct in_addr four;
    if (inet_pton(AF_INET, text, &four) != 1)
        return inet_pton(AF_INET6, text, peer->bytes) == 1;
    *peer = mapped(four);
    return true;
}

static bool have_same_start(const struct peer *one, const struct peer *other, int bits)
{
    for (int bit = 0; bit < bits; bit++)
        if ((one->bytes[bit / 8] ^ other->bytes[bit / 8]) & 0x80 >> bit % 8)
            return false;
    return true;
}

bool peer_is_near(const struct peer *peer)
{
    static const struct {
        const char *start;
        int bits;
    } networks[] = {{"127.0.0.0", 8},   {"169.254.0.0", 16}, {"10.0.0.0", 8},
                    {"172.16.0.0", 12}, {"192.168.0.0", 16}, {"100.64.0.0", 10},
                    {"::1", 128},       {"fe80::", 10},      {"fc00::", 7}};
    for (size_t i = 0; i < COUNT(networks); i++) {
        struct peer start;
        int bits = networks[i].bits + (strchr(networks[i].start, '.') ? 8 * MAPPED_AT : 0);
        if (peer_read(&start, networks[i].start) && have_same_start(peer, &start, bits))
            return true;
    }
    return false;
}

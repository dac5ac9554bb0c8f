#include "net/own_address.h"

#include "base/text.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

/* From worst to best. A tunnel often has the default route, but friends are seldom beyond it. */
enum reach { REACH_NONE, REACH_TUNNEL, REACH_ROUTED_TUNNEL, REACH_NETWORK, REACH_ROUTED_NETWORK };

/* Leaves the host as it is on failure. */
static void write_host(const struct sockaddr *place, struct address *address)
{
    socklen_t size =
        place->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    getnameinfo(place, size, address->host, sizeof address->host, NULL, 0, NI_NUMERICHOST);
}

/* Where the default route starts, or "". To connect a UDP socket sends nothing, and the far end is
   an address that is reserved for examples. */
static struct address start_of_default_route(int family)
{
    struct address start = {""};
    struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *far;
    if (getaddrinfo(family == AF_INET ? "203.0.113.1" : "2001:db8::1", "9", &hints, &far) != 0)
        return start;
    struct sockaddr_storage near = {0};
    int fd = socket(family, SOCK_DGRAM, 0);
    if (fd >= 0 && connect(fd, far->ai_addr, far->ai_addrlen) == 0 &&
        getsockname(fd, (struct sockaddr *)&near, &(socklen_t){sizeof near}) == 0)
        write_host((struct sockaddr *)&near, &start);
    if (fd >= 0)
        close(fd);
    freeaddrinfo(far);
    return start;
}

/* These lead to this machine's own containers and virtual machines. No flag says so. */
static bool is_inner_bridge(const char *name)
{
    static const char *const starts[] = {"br-",   "bridge", "cni",   "docker",  "incusbr", "lxcbr",
                                         "lxdbr", "podman", "virbr", "vboxnet", "vmnet"};
    for (size_t i = 0; i < COUNT(starts); i++)
        if (text_after(name, starts[i]))
            return true;
    return false;
}

/* Every interface has IPv6 addresses that lead nowhere, so only a routed one counts. */
static enum reach reach_of(const struct ifaddrs *interface, bool is_routed)
{
    bool is_tunnel = interface->ifa_flags & IFF_POINTOPOINT;
    if (interface->ifa_flags & IFF_LOOPBACK)
        return REACH_NONE;
    if (is_routed)
        return is_tunnel ? REACH_ROUTED_TUNNEL : REACH_ROUTED_NETWORK;
    if (!(interface->ifa_flags & IFF_RUNNING) || interface->ifa_addr->sa_family != AF_INET ||
        is_inner_bridge(interface->ifa_name))
        return REACH_NONE;
    return is_tunnel ? REACH_TUNNEL : REACH_NETWORK;
}

static bool choose_in_family(struct address *address, const struct ifaddrs *interfaces, int family)
{
    struct address routed = start_of_default_route(family);
    enum reach best = REACH_NONE;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != family)
            continue;
        struct address own = {"", address->port};
        write_host(each->ifa_addr, &own);
        enum reach reach = reach_of(each, strcmp(own.host, routed.host) == 0);
        if (*own.host && reach > best) {
            best = reach;
            *address = own;
        }
    }
    return best != REACH_NONE;
}

bool own_address_choose(struct address *address)
{
    if (address->host[strspn(address->host, "0.:")])
        return true;
    bool takes_ipv6 = !*address->host || strchr(address->host, ':');
    *address = (struct address){"127.0.0.1", address->port};
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    bool is_found = choose_in_family(address, interfaces, AF_INET) ||
                    (takes_ipv6 && choose_in_family(address, interfaces, AF_INET6));
    freeifaddrs(interfaces);
    return is_found;
}

#include "net/invitation.h"

#include "base/i18n.h"
#include "base/system.h"
#include "base/text.h"
#include "base/unicode.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unictype.h>
#include <unistd.h>

static const char CODE_CHARACTERS[] = DIGITS "ABCDEFGHJKMNPQRSTVWXYZ";
static const char NAME_CHARACTERS[] = DIGITS LETTERS ".-_:%";

static bool set_address(struct address *address, const char *host, size_t length, const char *port)
{
    uint64_t number = 0;
    if (length >= sizeof address->name || strspn(host, NAME_CHARACTERS) < length ||
        (port && !text_to_number(port, UINT16_MAX, &number)))
        return false;
    *address = (struct address){.port = port ? (int)number : NO_PORT};
    memcpy(address->name, host, length);
    return true;
}

bool address_read(struct address *address, const char *text)
{
    const char *bracket = strchr(text, ']');
    const char *colon = strchr(text, ':');
    if (*text == '[' && bracket)
        return (!bracket[1] || bracket[1] == ':') &&
               set_address(address, text + 1, (size_t)(bracket - text - 1),
                           bracket[1] ? bracket + 2 : NULL);
    if (!text[strspn(text, DIGITS)])
        return set_address(address, "", 0, text);
    if (colon && !strchr(colon + 1, ':'))
        return set_address(address, text, (size_t)(colon - text), colon + 1);
    return set_address(address, text, strlen(text), NULL);
}

char *address_text(const struct address *address)
{
    return formatted(strchr(address->name, ':') ? "[%s]:%d" : "%s:%d", address->name,
                     address->port);
}

bool code_make(struct code *code, int seat, struct problems *problems)
{
    unsigned char random[CODE_LENGTH];
    if (!random_from_system(random, sizeof random, problems))
        return false;
    *code = (struct code){{(char)('1' + seat)}};
    for (int i = 1; i < CODE_LENGTH; i++)
        code->text[i] = CODE_CHARACTERS[random[i] % strlen(CODE_CHARACTERS)];
    return true;
}

/* For a tidied character. 0 if a code has none such. */
static char code_character(uint32_t typed)
{
    if (typed == 'o')
        return '0';
    if (typed == 'i' || typed == 'l')
        return '1';
    uint32_t capital = typed >= 'a' && typed <= 'z' ? typed - 'a' + 'A' : typed;
    return (char)(capital <= 'Z' && strchr(CODE_CHARACTERS, (int)capital) ? capital : 0);
}

/* What a mail program may put in where it wraps a line, and quotes it. */
static bool is_wrapping(uint32_t typed)
{
    return typed == ' ' || typed == '>' || typed == '|' || typed == '\\' ||
           uc_is_property_default_ignorable_code_point(typed);
}

/* Reads a code from the start of tidied text. Returns what follows it, or NULL. */
static const char *scan_code(struct code *code, const char *text)
{
    *code = (struct code){0};
    for (size_t length = 0; length < CODE_LENGTH;) {
        uint32_t typed;
        text += unicode_decode(text, &typed);
        if (!is_wrapping(typed) && !uc_is_property_dash(typed) &&
            !(code->text[length++] = code_character(typed)))
            return NULL;
    }
    return text;
}

bool code_read(struct code *code, const char *text)
{
    char *tidy = unicode_tidy(text);
    const char *rest = scan_code(code, tidy);
    bool is_code = rest && !*rest;
    free(tidy);
    return is_code;
}

/* Punctuation and other words may follow a code, but not more of it. */
static bool find_code(struct code *code, const char *text)
{
    const char *rest = scan_code(code, text);
    return rest && strspn(rest + (*rest == '-'), DIGITS LETTERS) == 0;
}

static char *unwrapped(const char *text)
{
    struct buffer joined = {0};
    uint32_t typed;
    for (size_t size; (size = unicode_decode(text, &typed)) > 0; text += size)
        if (!is_wrapping(typed))
            buffer_add_bytes(&joined, text, size);
    return buffer_release(&joined);
}

/* A bracket counts as punctuation unless it encloses an IPv6 address. */
static const char *after_punctuation(const char *text)
{
    uint32_t typed;
    for (size_t size; (size = unicode_decode(text, &typed)) > 0; text += size)
        if (uc_is_alnum(typed) || typed == ':' ||
            (typed == '[' && text[1 + strspn(text + 1, NAME_CHARACTERS)] == ']'))
            break;
    return text;
}

/* The address ends the text. Only the command can set it apart from other words before it, since a
   blank may be where a line was wrapped. */
static bool find_address(struct address *address, const char *text, bool needs_command)
{
    static const char command[] = PACKAGE "join";
    char *joined = unwrapped(text);
    const char *start = joined;
    for (const char *found; (found = strstr(start, command));)
        start = found + strlen(command);
    bool is_found = (start > joined || !needs_command) &&
                    address_read(address, after_punctuation(start)) && *address->name;
    free(joined);
    if (is_found && address->port == NO_PORT)
        address->port = USUAL_PORT;
    return is_found;
}

/* A message may have other slashes, as in a date or a link. */
static enum status find_parts(struct invitation *invitation, char *tidy)
{
    enum status status = STATUS_USAGE;
    for (char *text = tidy, *slash; (slash = strchr(text, '/')); text = slash + 1) {
        *slash = '\0';
        if (!find_address(&invitation->address, text, text > tidy))
            continue;
        if (find_code(&invitation->code, slash + 1))
            return STATUS_DONE;
        status = STATUS_FAILED;
    }
    return status;
}

enum status invitation_read(struct invitation *invitation, const char *text,
                            struct problems *problems)
{
    char *tidy = unicode_tidy(text);
    enum status status = find_parts(invitation, tidy);
    free(tidy);
    if (status == STATUS_USAGE)
        add_error(problems,
                  _("that is no invitation; it should be ADDRESS:PORT/CODE, as the host shows it"));
    else if (status == STATUS_FAILED)
        add_error(problems, _("the code is wrong: it should have %d letters and digits, and no U"),
                  CODE_LENGTH);
    return status;
}

bool invitation_is_in(const char *text)
{
    char *tidy = unicode_tidy(text);
    bool is_in = find_parts(&(struct invitation){0}, tidy) == STATUS_DONE;
    free(tidy);
    return is_in;
}

char *invitation_command(const struct invitation *invitation)
{
    const char *code = invitation->code.text;
    char *address = address_text(&invitation->address);
    const char *quote = *address == '[' ? "'" : ""; /* a shell may take brackets for a pattern */
    char *command = formatted(PACKAGE " join %s%s/%.4s-%.4s-%.4s-%.4s%s", quote, address, code,
                              code + 4, code + 8, code + 12, quote);
    free(address);
    return command;
}

/* ---- This machine's address ---- */

/* From worst to best. A tunnel often has the default route, but friends are seldom beyond it. */
enum reach { REACH_NONE, REACH_TUNNEL, REACH_ROUTED_TUNNEL, REACH_NETWORK, REACH_ROUTED_NETWORK };

/* Leaves the name as it is on failure. */
static void write_name(const struct sockaddr *place, struct address *address)
{
    socklen_t size =
        place->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    getnameinfo(place, size, address->name, sizeof address->name, NULL, 0, NI_NUMERICHOST);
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
        write_name((struct sockaddr *)&near, &start);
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
        write_name(each->ifa_addr, &own);
        enum reach reach = reach_of(each, strcmp(own.name, routed.name) == 0);
        if (*own.name && reach > best) {
            best = reach;
            *address = own;
        }
    }
    return best != REACH_NONE;
}

bool own_address_choose(struct address *address)
{
    if (address->name[strspn(address->name, "0.:")])
        return true;
    bool takes_ipv6 = !*address->name || strchr(address->name, ':');
    *address = (struct address){"127.0.0.1", address->port};
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    bool is_found = choose_in_family(address, interfaces, AF_INET) ||
                    (takes_ipv6 && choose_in_family(address, interfaces, AF_INET6));
    freeifaddrs(interfaces);
    return is_found;
}

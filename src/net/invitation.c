#include "net/invitation.h"

#include "base/i18n.h"
#include "base/system.h"
#include "base/text.h"
#include "base/unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <unictype.h>

static const char CODE_CHARACTERS[] = DIGITS "ABCDEFGHJKMNPQRSTVWXYZ";
static const char HOST_CHARACTERS[] = DIGITS LETTERS ".-_:%";

static bool set_address(struct address *address, const char *host, size_t length, const char *port)
{
    uint64_t number = 0;
    if (length >= sizeof address->host || strspn(host, HOST_CHARACTERS) < length ||
        (port && !text_to_number(port, UINT16_MAX, &number)))
        return false;
    *address = (struct address){.port = port ? (int)number : NO_PORT};
    memcpy(address->host, host, length);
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
    return formatted(strchr(address->host, ':') ? "[%s]:%d" : "%s:%d", address->host,
                     address->port);
}

bool code_make(struct code *code, int seat, struct problems *problems)
{
    unsigned char random[CODE_LENGTH];
    if (!random_from_system(random, sizeof random))
        return add_error(problems, _("cannot get a random seed: %s"), strerror(errno));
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
            (typed == '[' && text[1 + strspn(text + 1, HOST_CHARACTERS)] == ']'))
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
                    address_read(address, after_punctuation(start)) && *address->host;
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

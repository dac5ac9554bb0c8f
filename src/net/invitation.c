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

bool code_read(struct code *code, const char *text)
{
    char *tidy = unicode_tidy(text);
    size_t length = 0;
    uint32_t typed;
    *code = (struct code){0};
    for (size_t at = 0, size; (size = unicode_decode(tidy + at, &typed)) > 0; at += size)
        if (typed != ' ' && !uc_is_property_dash(typed) && length++ < CODE_LENGTH)
            code->text[length - 1] = code_character(typed);
    free(tidy);
    return length == CODE_LENGTH && strlen(code->text) == CODE_LENGTH;
}

static char *without_punctuation(char *text)
{
    static const char marks[] = " \"'`.,<>";
    text += strspn(text, marks);
    for (size_t end = strlen(text); end > 0 && strchr(marks, text[end - 1]);)
        text[--end] = '\0';
    return text;
}

static enum status read_parts(struct invitation *invitation, char *tidy, struct problems *problems)
{
    static const char command[] = PACKAGE " join ";
    char *text = strstr(tidy, command);
    text = without_punctuation(text ? text + strlen(command) : tidy);
    char *slash = strchr(text, '/');
    if (slash)
        *slash = '\0';
    if (!slash || !address_read(&invitation->address, text) || !*invitation->address.host) {
        add_error(problems,
                  _("that is no invitation; it should be ADDRESS:PORT/CODE, as the host shows it"));
        return STATUS_USAGE;
    }
    if (invitation->address.port == NO_PORT)
        invitation->address.port = USUAL_PORT;
    if (code_read(&invitation->code, slash + 1))
        return STATUS_DONE;
    add_error(problems, _("the code is wrong: it should have %d letters and digits, and no U"),
              CODE_LENGTH);
    return STATUS_FAILED;
}

enum status invitation_read(struct invitation *invitation, const char *text,
                            struct problems *problems)
{
    char *tidy = unicode_tidy(text);
    enum status status = read_parts(invitation, tidy, problems);
    free(tidy);
    return status;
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

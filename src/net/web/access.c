#include "net/web/access.h"

#include "base/system.h"
#include "base/text.h"

#include <stdlib.h>

/* A chat program would cut a link short at a final dash. */
static const char TOKEN_CHARACTERS[] = DIGITS LETTERS;

static bool make_token(struct token *token, struct problems *problems)
{
    uint32_t random[TOKEN_LENGTH];
    if (!random_from_system(random, sizeof random, problems))
        return false;
    *token = (struct token){0};
    for (int i = 0; i < TOKEN_LENGTH; i++)
        token->text[i] = TOKEN_CHARACTERS[random[i] % strlen(TOKEN_CHARACTERS)];
    return true;
}

bool web_access_open(struct web_access *access, const struct code *codes, struct problems *problems)
{
    for (int seat = 0; seat < GG_MAX_SEATS; seat++)
        if (codes[seat].text[0] && !make_token(&access->seats[seat], problems))
            return false;
    return access->is_on = make_token(&access->watching, problems);
}

bool token_read(struct token *token, const char *text)
{
    if (strspn(text, TOKEN_CHARACTERS) != TOKEN_LENGTH || text[TOKEN_LENGTH])
        return false;
    memcpy(token->text, text, sizeof token->text);
    return true;
}

/* It is volatile, so that no compiler stops at the first difference. */
static bool are_same(const struct token *one, const struct token *other)
{
    volatile int difference = 0;
    for (int i = 0; i < TOKEN_LENGTH; i++)
        difference |= one->text[i] ^ other->text[i];
    return difference == 0;
}

int web_access_find(const struct web_access *access, const char *text)
{
    struct token given;
    if (!token_read(&given, text))
        return NO_SUCH_TOKEN;
    int found = are_same(&given, &access->watching) ? GG_NOBODY : NO_SUCH_TOKEN;
    for (int seat = 0; seat < GG_MAX_SEATS; seat++)
        if (are_same(&given, &access->seats[seat]))
            found = seat;
    return found;
}

bool web_url_is_sound(const char *url)
{
    const char *rest = text_after(url, "https://");
    rest = rest ? rest : text_after(url, "http://");
    return rest && *rest && *rest != '/' && strlen(url) <= MAX_WEB_URL && text_is_ascii_word(url) &&
           !strpbrk(url, "#?");
}

char *web_access_link(const struct web_access *access, const struct address *address, int seat)
{
    const char *token = (seat == GG_NOBODY ? &access->watching : &access->seats[seat])->text;
    const char *url = access->url;
    if (url)
        return formatted("%s%s#%s", url, url[strlen(url) - 1] == '/' ? "" : "/", token);
    char *place = address_text(address);
    char *link = formatted("%s://%s/#%s", access->certificate ? "https" : "http", place, token);
    free(place);
    return link;
}

/* How browsers get to a table: the tokens, the start of the links, and the certificate. */
#ifndef NET_WEB_ACCESS_H
#define NET_WEB_ACCESS_H

#include "net/invitation.h"

enum { TOKEN_LENGTH = 22, MAX_WEB_URL = 200 /* bytes */, NO_SUCH_TOKEN = GG_NOBODY - 1 };

/* Letters and digits, with 130 random bits; or "". It is short, so that its QR code is small. */
struct token {
    char text[TOKEN_LENGTH + 1];
};

struct web_access {
    bool is_on;
    struct token seats[GG_MAX_SEATS]; /* "" where there is no guest */
    struct token watching;
    /* Borrowed, and each may be NULL: */
    const char *url;               /* what the links start with */
    const char *certificate, *key; /* files, from the root */
};

/* Turns it on, with a token for watching and one for each seat that has a code. */
bool web_access_open(struct web_access *access, const struct code *codes,
                     struct problems *problems);

/* False if the text is no token. */
bool token_read(struct token *token, const char *text);

/* The seat that the text is the token of, GG_NOBODY for watching, or NO_SUCH_TOKEN. How long this
   takes does not depend on the tokens. */
int web_access_find(const struct web_access *access, const char *text);

/* Whether links could start with it. */
bool web_url_is_sound(const char *url);

/* The link for a seat, or with GG_NOBODY for watching. It is the caller's to free. */
char *web_access_link(const struct web_access *access, const struct address *address, int seat);

#endif

/* The web server's replies, with their headers. */
#ifndef NET_WEB_REPLIES_H
#define NET_WEB_REPLIES_H

#include "base/buffer.h"
#include "net/web/web_module.h"

/* Holds what the latest reply points to. Start one zeroed. */
struct replies {
    struct buffer body, policy;
};

enum refusal { REFUSAL_FAR, REFUSAL_TOO_LARGE, REFUSAL_NO_TOKEN, REFUSAL_NO_STREAM, REFUSAL_FULL };

/* `languages` is the header Accept-Language. */
struct http_reply replies_give_page(struct replies *replies, const char *languages);
struct http_reply replies_begin_stream(void);
/* For a message. Only this reply keeps the connection open. */
struct http_reply replies_accept(void);
/* It names the limit, unless that is 0. */
struct http_reply replies_refuse(struct replies *replies, enum refusal refusal, int limit);

void replies_free(struct replies *replies);

#endif

#include "net/web/replies.h"

#include "base/language.h"
#include "base/system.h"
#include "base/text.h"
#include "display/browser/play_page.h"

#include <inttypes.h>

/* Turns "de-AT,fr;q=0.8" into "de_AT:fr". Browsers list them in their order already. */
static void pick_language(const char *header, char language[LANGUAGE_SIZE])
{
    enum { MOST_WISHES = 16 };
    struct pool pool = {0};
    struct buffer wishes = {0};
    struct strings items = text_split(&pool, header, ",");
    for (int i = 0; i < items.count && i < MOST_WISHES; i++) {
        char *wish = pool_copy(&pool, items.items[i], strspn(items.items[i], LETTERS "-"));
        if (strchr(wish, '-'))
            *strchr(wish, '-') = '_';
        buffer_add_item(&wishes, ":", wish);
    }
    language_pick(buffer_text(&wishes), language);
    buffer_free(&wishes);
    pool_free(&pool);
}

static char no_body[1];

static struct http_reply last_reply(unsigned status, const char *type, char *body,
                                    struct http_header more)
{
    return (struct http_reply){status,
                               body,
                               {{"Content-Type", type},
                                {"Connection", "close"},
                                {"Cache-Control", "no-store, no-transform"},
                                {"X-Content-Type-Options", "nosniff"},
                                {"Referrer-Policy", "no-referrer"},
                                more}};
}

struct http_reply replies_give_page(struct replies *replies, const char *languages)
{
    uint64_t random[2];
    char nonce[sizeof random * 2 + 1];
    char language[LANGUAGE_SIZE];
    if (!random_from_system(random, sizeof random, NULL))
        return last_reply(500, "text/plain", no_body, (struct http_header){0});
    snprintf(nonce, sizeof nonce, "%016" PRIx64 "%016" PRIx64, random[0], random[1]);
    replies_free(replies);
    buffer_printf(&replies->policy,
                  "default-src 'none'; script-src 'nonce-%s'; style-src 'nonce-%s'; "
                  "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
                  "frame-ancestors 'none'",
                  nonce, nonce);
    pick_language(languages, language);
    const char *before = language_use(language);
    play_page_add(&replies->body, language, nonce);
    language_use(before);
    return last_reply(200, "text/html; charset=utf-8", replies->body.data,
                      (struct http_header){"Content-Security-Policy", replies->policy.data});
}

/* Without that header, nginx would collect the events. */
struct http_reply replies_begin_stream(void)
{
    return last_reply(200, "text/event-stream", NULL,
                      (struct http_header){"X-Accel-Buffering", "no"});
}

struct http_reply replies_accept(void)
{
    return (struct http_reply){204, no_body};
}

/* The page goes by the status, and has words of its own. */
struct http_reply replies_refuse(struct replies *replies, enum refusal refusal, int limit)
{
    static const struct {
        unsigned status;
        const char *text, *unit;
    } refusals[] = {
        [REFUSAL_FAR] = {403,
                         "Plain HTTP is served only to private addresses. The host needs --cert."},
        [REFUSAL_TOO_LARGE] = {413, "The request is too large.", "KiB"},
        [REFUSAL_NO_TOKEN] = {403, "This needs a token."},
        [REFUSAL_NO_STREAM] = {410, "That stream takes no such message."},
        [REFUSAL_FULL] = {503, "Too many are watching.", "spectators"},
    };
    replies_free(replies);
    buffer_add(&replies->body, refusals[refusal].text);
    if (limit > 0)
        buffer_printf(&replies->body, " The limit is %d %s.", limit, refusals[refusal].unit);
    buffer_add(&replies->body, "\n");
    return last_reply(refusals[refusal].status, "text/plain", replies->body.data,
                      (struct http_header){0});
}

void replies_free(struct replies *replies)
{
    buffer_free(&replies->body);
    buffer_free(&replies->policy);
}

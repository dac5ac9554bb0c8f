/* Puts users' text into a page so that it stays text, and within a size. */
#ifndef REPORTS_WEB_HTML_H
#define REPORTS_WEB_HTML_H

#include "base/json.h"
#include "reports/stats/tally.h"

enum { HTML_MESSAGE_SIZE = 1000 }; /* bytes of the page */

enum html_keep { HTML_KEEP_START, HTML_KEEP_BOTH_ENDS, HTML_KEEP_END };

/* Adds escaped text, for an element or a quoted attribute. If it would take over `most` bytes, a
   part is replaced by an ellipsis. */
void html_add_part(struct buffer *page, const char *text, size_t most, enum html_keep keep);

/* The same, keeping the start. */
void html_add_text(struct buffer *page, const char *text, size_t most);

/* A whole element, such as "h2" or "p class=note", around one of the program's own messages. */
void html_add_element(struct buffer *page, const char *tag, const char *message);

enum { PAGE_NAME_SIZE = 200 }; /* bytes of the page */

/* What the page calls a player. No two players are called the same. */
struct page_name {
    const char *html;
    const char *brief; /* shorter, for the tables of opponents, which name everybody */
    const char *id;    /* of its section; it depends on nothing but the name */
};

/* One for each player of the tally, owned by the pool. */
const struct page_name *page_names(struct pool *pool, const struct tally *tally);

#endif

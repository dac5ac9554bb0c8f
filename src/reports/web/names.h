/* What the page calls its players, in text and in links. No two are called the same. */
#ifndef REPORTS_WEB_NAMES_H
#define REPORTS_WEB_NAMES_H

#include "base/memory.h"
#include "reports/stats/tally.h"

enum { PAGE_NAME_SIZE = 200 }; /* bytes of the page */

struct page_name {
    const char *html;
    const char *brief; /* the same, for where each player's name comes once for each player */
    const char *id;    /* of its section; it depends on nothing but the name */
};

/* One for each player of the tally, owned by the pool. */
const struct page_name *page_names(struct pool *pool, const struct tally *tally);

#endif

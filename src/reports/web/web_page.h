/* The results as one web page that needs no other file. */
#ifndef REPORTS_WEB_WEB_PAGE_H
#define REPORTS_WEB_WEB_PAGE_H

#include "reports/web/games.h"
#include "setup/installation.h"

struct web_page {
    const struct installation *installation;
    const struct standings *standings;
    const struct record_totals *totals;
    const struct game_picks *picks;
};

/* Prints the page. Anything that goes wrong is only a warning. The seed is left out, since an
   author could fit a bot to it before the next round. */
void web_page_print(const struct web_page *source, FILE *out, struct problems *problems);

#endif

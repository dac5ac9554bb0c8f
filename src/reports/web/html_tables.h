/* The page's tables. They leave out end tags where HTML allows it, since they can be large. */
#ifndef REPORTS_WEB_HTML_TABLES_H
#define REPORTS_WEB_HTML_TABLES_H

#include "reports/stats/standings.h"
#include "reports/web/html.h"

void html_tables_add_standings(struct buffer *page, struct standings_group group,
                               const struct page_name *names);
void html_tables_add_cross_table(struct buffer *page, struct standings_group group,
                                 const struct page_name *names);
void html_tables_add_opponents(struct buffer *page, const struct standings *standings,
                               const struct page_name *names, int player);

/* The ratings and their margins on one scale. It is a table too, so that it fits any width. */
void html_tables_add_plot(struct buffer *page, struct standings_group group,
                          const struct page_name *names);

#endif

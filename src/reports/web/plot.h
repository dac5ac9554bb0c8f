/* The ratings and their margins on one scale. It is a table, so that it fits any width. */
#ifndef REPORTS_WEB_PLOT_H
#define REPORTS_WEB_PLOT_H

#include "base/buffer.h"
#include "reports/stats/standings.h"
#include "reports/web/names.h"

void plot_add(struct buffer *page, struct standings_group group, const struct page_name *names);

#endif

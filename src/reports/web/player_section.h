/* One player's part of the page: its forfeits, its results by opponent and its games. */
#ifndef REPORTS_WEB_PLAYER_SECTION_H
#define REPORTS_WEB_PLAYER_SECTION_H

#include "base/buffer.h"
#include "reports/stats/standings.h"
#include "reports/web/names.h"

/* `links` has a list item for each of its games that can be watched, or is "". */
void player_section_add(struct buffer *page, const struct standings *standings,
                        const struct page_name *names, const struct standings_row *row,
                        const char *links);

#endif

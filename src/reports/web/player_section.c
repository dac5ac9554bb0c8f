#include "reports/web/player_section.h"

#include "base/i18n.h"
#include "reports/figures.h"
#include "reports/web/forfeit_list.h"
#include "reports/web/html.h"
#include "reports/web/tables.h"

/* The bytes for all players' reasons and standard error, which they share equally. */
enum { FORFEITS_SIZE = 1000 * 1000 };

void player_section_add(struct buffer *page, const struct standings *standings,
                        const struct page_name *names, const struct standings_row *row,
                        const char *links)
{
    buffer_printf(page, "<details id=%s><summary><span>", names[row->player].id);
    figures_add_rank(page, row->rank);
    buffer_printf(page, "</span> <bdi>%s</bdi> <span>", names[row->player].html);
    if (!standings->is_solitaire)
        figures_add_share(page, row->overall, 1);
    else
        figures_add_estimate(page, row->points, 2, "±");
    buffer_add(page, "</span></summary>\n");
    forfeit_list_add(page, &row->totals->reasons, FORFEITS_SIZE / (size_t)standings->tally->count);
    if (*links) {
        html_add_element(page, "h3", _("Games to watch"));
        buffer_printf(page, "<ul class=games>%s</ul>\n", links);
    }
    if (standings->have_met) {
        html_add_element(page, "h3", _("Results by opponent"));
        tables_add_opponents(page, standings, names, row->player);
    }
    buffer_add(page, "</details>\n");
}

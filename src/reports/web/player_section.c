#include "reports/web/player_section.h"

#include "base/i18n.h"
#include "reports/figures.h"
#include "reports/web/html.h"
#include "reports/web/tables.h"

/* The bytes for all players' reasons and standard error, which they share equally. */
enum { FORFEITS_SIZE = 1000 * 1000 };

static void begin_forfeit(struct buffer *page, const struct forfeit_kind *kind, uint64_t games)
{
    buffer_printf(page, "<li><b>%ju × %s</b> ", (uintmax_t)games, forfeit_word(kind->answer));
}

static void add_kind(struct buffer *page, const struct forfeit_kind *kind, size_t text_size)
{
    uint64_t untold = kind->games;
    for (int i = 0; i < kind->detail_count; i++) {
        const struct forfeit_detail *detail = &kind->details[i];
        begin_forfeit(page, kind, detail->games);
        html_add_text(page, detail->text, text_size);
        if (*detail->errors) {
            buffer_add(page, "<pre>");
            html_add_text(page, detail->errors, text_size);
            buffer_add(page, "</pre>");
        }
        untold -= detail->games;
    }
    if (untold > 0) {
        begin_forfeit(page, kind, untold);
        html_add_element(page, "i", _("for other reasons"));
    }
}

static void add_forfeits(struct buffer *page, const struct forfeits *forfeits, size_t size)
{
    size_t texts = 0;
    for (int i = 0; i < FORFEIT_KINDS; i++)
        texts += 2 * (size_t)forfeits->kinds[i].detail_count;
    if (texts == 0)
        return;
    html_add_element(page, "h3", _("Forfeits"));
    buffer_add(page, "<ul class=forfeits>");
    for (int i = 0; i < FORFEIT_KINDS; i++)
        add_kind(page, &forfeits->kinds[i], size / texts);
    buffer_add(page, "</ul>\n");
}

void player_section_add(struct buffer *page, const struct standings *standings,
                        const struct standings_row *row, const char *links)
{
    buffer_printf(page, "<details id=player-%d><summary><span>%d</span> <bdi>", row->player + 1,
                  row->rank);
    html_add_text(page, row->totals->name, HTML_NAME_SIZE);
    buffer_add(page, "</bdi> <span>");
    if (!standings->is_solitaire)
        figures_add_share(page, row->overall, 1);
    else
        figures_add_estimate(page, row->points, 2, "±");
    buffer_add(page, "</span></summary>\n");
    add_forfeits(page, &row->totals->reasons, FORFEITS_SIZE / (size_t)standings->tally->count);
    if (*links) {
        html_add_element(page, "h3", _("Games to watch"));
        buffer_printf(page, "<ul class=games>%s</ul>\n", links);
    }
    if (standings->have_met) {
        html_add_element(page, "h3", _("Results by opponent"));
        tables_add_opponents(page, standings, row->player);
    }
    buffer_add(page, "</details>\n");
}

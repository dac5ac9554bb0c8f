#include "reports/web/html_tables.h"

#include "base/i18n.h"
#include "reports/figures.h"

#include <math.h>

/* ---- Tables of figures ---- */

/* One that is wider than the screen scrolls by itself, also by keyboard. */
static void begin_table(struct buffer *page, const char *style)
{
    buffer_printf(page, "<div class=scrolls tabindex=0><table class=\"%s\"><thead><tr>", style);
}

static void end_table(struct buffer *page)
{
    buffer_add(page, "</table></div>\n");
}

static void add_score_headings(struct buffer *page)
{
    buffer_printf(page, "<th>%s<th>%s<th>%s<th>%s", _("Score"), _("Wins"), _("Draws"), _("Losses"));
}

static void add_score(struct buffer *page, struct score score, int decimals)
{
    buffer_add(page, "<td>");
    figures_add_share(page, score, decimals);
    buffer_printf(page, "<td>%ju<td>%ju<td>%ju", (uintmax_t)score.wins, (uintmax_t)score.draws,
                  (uintmax_t)score.losses);
}

/* A row's heading: the player's name, which leads to its section. */
static void html_tables_add_player(struct buffer *page, const struct page_name *name)
{
    buffer_printf(page, "<th scope=row><a dir=auto href=\"#%s\">%s</a>", name->id, name->html);
}

static void add_estimate(struct buffer *page, struct estimate estimate)
{
    buffer_add(page, "<td>");
    figures_add_estimate(page, estimate, 2, "±");
}

static void add_standings_row(struct buffer *page, const struct standings *standings,
                              const struct page_name *names, const struct standings_row *row)
{
    buffer_add(page, "<tr><td>");
    figures_add_rank(page, row->rank);
    html_tables_add_player(page, &names[row->player]);
    if (!standings->is_solitaire)
        add_score(page, row->overall, 1);
    if (standings->has_points)
        add_estimate(page, row->points);
    buffer_printf(page, "<td%s>%ju", row->totals->forfeits > 0 ? " class=alarm" : "",
                  (uintmax_t)row->totals->forfeits);
    add_estimate(page, row->moves);
    buffer_add(page, "\n");
}

void html_tables_add_standings(struct buffer *page, struct standings_group group,
                               const struct page_name *names)
{
    const struct standings *standings = group.standings;
    bool hides_draws = !standings->is_solitaire;
    for (int i = 0; i < standings->tally->count; i++)
        hides_draws &= standings->rows[i].overall.draws == 0;
    begin_table(page, hides_draws ? "standings no-draws" : "standings");
    buffer_printf(page, "<td><th>%s", _("Player"));
    if (!standings->is_solitaire)
        add_score_headings(page);
    if (standings->has_points)
        buffer_printf(page, "<th>%s", _("Mean score"));
    buffer_printf(page, "<th>%s<th>%s<tbody>\n", _("Forfeits"), _("Moves"));
    for (const struct standings_row *row = group.rows; row < group.end; row++)
        add_standings_row(page, standings, names, row);
    end_table(page);
}

/* Its class is one of five shades. */
static void add_cross_cell(struct buffer *page, struct score score)
{
    double share = score_share(score);
    if (share < 0) {
        buffer_add(page, "<td>");
        return;
    }
    buffer_printf(page, "<td class=s%.0f>", round(4 * share));
    figures_add_percent(page, share, 0);
}

void html_tables_add_cross_table(struct buffer *page, struct standings_group group,
                                 const struct page_name *names)
{
    const struct standings_row *rows = group.rows;
    int count = (int)(group.end - group.rows);
    begin_table(page, group.standings->has_references ? "cross narrow" : "cross");
    buffer_add(page, "<th>%");
    for (int column = 0; column < count; column++)
        if (standings_is_column(group.standings, &rows[column]))
            buffer_printf(page, "<th><bdi>%s</bdi>", names[rows[column].player].html);
    buffer_add(page, "<tbody>\n");
    for (int place = 0; place < count; place++) {
        if (rows[place].totals->is_reference)
            continue;
        buffer_add(page, "<tr>");
        html_tables_add_player(page, &names[rows[place].player]);
        for (int column = 0; column < count; column++)
            if (standings_is_column(group.standings, &rows[column]))
                add_cross_cell(page, tally_score(group.standings->tally, rows[place].player,
                                                 rows[column].player));
        buffer_add(page, "\n");
    }
    end_table(page);
}

void html_tables_add_opponents(struct buffer *page, const struct standings *standings,
                               const struct page_name *names, int player)
{
    begin_table(page, "opponents");
    buffer_printf(page, "<th>%s", _("Opponent"));
    add_score_headings(page);
    buffer_add(page, "<tbody>\n");
    for (int place = 0; place < standings->tally->count; place++) {
        const struct standings_row *row = &standings->ranked[place];
        struct score score = tally_score(standings->tally, player, row->player);
        if (score_games(score) == 0)
            continue;
        buffer_printf(page, "<tr><th>%s", names[row->player].brief);
        add_score(page, score, 0);
    }
    end_table(page);
}

/* ---- The plot of ratings ---- */

/* It reaches as far on each side of 0, which is the mean. */
enum { STEPS_A_SIDE = 2 };

static double margin_of(struct estimate rating)
{
    return isfinite(rating.error) ? rating.error : 0;
}

/* A round number of points between marks, so that all fits. 0 if nobody is rated. */
static double find_step(struct standings_group group)
{
    double reach = 0;
    for (const struct standings_row *row = group.rows; row < group.end; row++) {
        struct estimate rating = row->rating;
        if (isfinite(rating.value))
            reach = fmax(reach, fmax(10, fabs(rating.value) + margin_of(rating)));
    }
    if (reach == 0)
        return 0;
    double unit = pow(10, floor(log10(reach / STEPS_A_SIDE)));
    return ceil(reach / STEPS_A_SIDE / unit) * unit;
}

static double percent_at(double rating, double step)
{
    return 50 + 50 * rating / (step * STEPS_A_SIDE);
}

static void add_axis(struct buffer *page, double step)
{
    buffer_add(page, "<thead><tr><td><td><svg aria-hidden=true>");
    for (int mark = -STEPS_A_SIDE; mark <= STEPS_A_SIDE; mark++)
        buffer_printf(page, "<text x=\"%.0f%%\" y=\"75%%\">%.0f</text>",
                      percent_at(mark * step, step), mark * step);
    buffer_add(page, "</svg><th>Elo<tbody>\n");
}

static void add_plot_row(struct buffer *page, const struct page_name *names,
                         const struct standings_row *row, double step)
{
    struct estimate rating = row->rating;
    buffer_add(page, "<tr>");
    html_tables_add_player(page, &names[row->player]);
    buffer_add(page, "<td><svg aria-hidden=true>");
    if (isfinite(rating.value))
        buffer_printf(page,
                      "<line x1=\"%.2f%%\" x2=\"%.2f%%\" y1=\"50%%\" y2=\"50%%\"/>"
                      "<circle cx=\"%.2f%%\" cy=\"50%%\" r=\"5\"/>",
                      percent_at(rating.value - margin_of(rating), step),
                      percent_at(rating.value + margin_of(rating), step),
                      percent_at(rating.value, step));
    buffer_add(page, "</svg><td>");
    figures_add_estimate(page, rating, 0, "±");
    buffer_add(page, "\n");
}

void html_tables_add_plot(struct buffer *page, struct standings_group group,
                          const struct page_name *names)
{
    double step = find_step(group);
    bool all_are_rated = step > 0;
    if (step > 0) {
        html_add_element(page, "p class=note",
                         _("A dot is a rating, and its bar the margin at 95%. The mean is 0."));
        buffer_add(page, "<table class=plot>");
        add_axis(page, step);
        for (const struct standings_row *row = group.rows; row < group.end; row++) {
            add_plot_row(page, names, row, step);
            all_are_rated &= isfinite(row->rating.value) != 0;
        }
        buffer_add(page, "</table>\n");
    }
    if (!all_are_rated)
        html_add_element(page, "p class=note",
                         _("A rating needs points both won and lost against rated players."));
}

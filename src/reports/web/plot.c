#include "reports/web/plot.h"

#include "base/i18n.h"
#include "reports/figures.h"
#include "reports/web/html.h"
#include "reports/web/tables.h"

#include <math.h>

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

static void add_row(struct buffer *page, const struct page_name *names,
                    const struct standings_row *row, double step)
{
    struct estimate rating = row->rating;
    buffer_add(page, "<tr>");
    tables_add_player(page, &names[row->player]);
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

void plot_add(struct buffer *page, struct standings_group group, const struct page_name *names)
{
    double step = find_step(group);
    bool all_are_rated = step > 0;
    if (step > 0) {
        html_add_element(page, "p class=note",
                         _("A dot is a rating, and its bar the margin at 95%. The mean is 0."));
        buffer_add(page, "<table class=plot>");
        add_axis(page, step);
        for (const struct standings_row *row = group.rows; row < group.end; row++) {
            add_row(page, names, row, step);
            all_are_rated &= isfinite(row->rating.value) != 0;
        }
        buffer_add(page, "</table>\n");
    }
    if (!all_are_rated)
        html_add_element(page, "p class=note",
                         _("A rating needs points both won and lost against rated players."));
}

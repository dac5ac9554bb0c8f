#include "display/screen/chart_panel.h"

/* A column stands for one move or several, and shows the last of them. */
static int move_of_column(const struct picture_chart *chart, int column, int width)
{
    return width > chart->length ? column * (chart->length + 1) / width
                                 : ((column + 1) * (chart->length + 1) - 1) / width;
}

static void paint_bar(struct pen *pen, struct area column, int height, struct style style)
{
    static const char *const eighths[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    int filled = larger(1, (8 * column.height * height + CHART_TOP / 2) / CHART_TOP);
    for (int row = 0; row < column.height; row++) {
        int part = larger(0, smaller(8, filled - 8 * row));
        int y = column.top + column.height - 1 - row;
        if (part > 0)
            pen_put(pen, column.left, y, style,
                    pen_either(pen, eighths[part], part > 3 ? "#" : "_"));
        else if (row == column.height / 2) /* even chances */
            pen_put(pen, column.left, y, STYLE_FAINT,
                    column.height % 2 ? pen_either(pen, "╌", "-") : "_");
    }
}

static bool has_turning(const struct picture_chart *chart, int after, int last)
{
    for (const struct chart_point *each = chart->points; each < chart->points + chart->count;
         each++)
        if (each->is_turning && each->move > after && each->move <= last)
            return true;
    return false;
}

/* The box's bottom line marks the turning points, and the position that is shown. */
void chart_panel_paint(struct screen *screen, struct area area, const struct picture_chart *chart)
{
    struct pen *pen = &screen->pen;
    struct area inside = pen_box(pen, area, HUE_GREY, chart->title);
    for (int x = 0, before = -1; x < inside.width && inside.height > 0; x++) {
        int move = move_of_column(chart, x, inside.width);
        struct area column = {inside.left + x, inside.top, 1, inside.height};
        bool is_shown = move == chart->at || (before < chart->at && chart->at < move);
        paint_bar(pen, column, picture_chart_point(chart, move)->height,
                  (struct style){is_shown ? HUE_GOLD : HUE_ACCENT});
        if (is_shown || has_turning(chart, before, move))
            pen_put(pen, column.left, inside.top + inside.height,
                    (struct style){is_shown ? HUE_GOLD : HUE_RED, HUE_OWN, A_BOLD},
                    is_shown ? pen_either(pen, "▲", "^") : "!");
        if (screen->question && screen->question->single_key)
            screen_add_button(screen,
                              (struct button){column, pool_printf(&screen->scratch, "%d", move),
                                              .item = NO_ITEM});
        before = move;
    }
}

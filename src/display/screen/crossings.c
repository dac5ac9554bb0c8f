#include "display/screen/crossings.h"

#include "base/characters.h"
#include "display/screen/figures.h"

/* 0 for the first, 1 for those between, and 2 for the last. */
static int place_of(int index, int count)
{
    return (index > 0) + (index == count - 1);
}

/* In two rows the line across runs between them, so it is the upper one's underline. */
static void paint_lines(const struct cells *cells, struct gg_point at, struct area area,
                        enum hue paper)
{
    static const char *const joints[3][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    struct pen *pen = cells->pen;
    int across = place_of(at.column, cells->grid->columns);
    int down = place_of(at.row, cells->grid->rows);
    int x = area.left + (area.width - 1) / 2;
    int y = area.top + (area.height - 1) / 2;
    bool is_between = area.height == 2;
    struct style style = {paper == HUE_OWN ? HUE_GREY : pen_mix(HUE_BLACK, paper), paper};
    struct style line = {style.ink, paper, is_between ? A_UNDERLINE : A_NORMAL};
    int left = across == 0 ? x + is_between : area.left;
    int right = across == 2 ? x + !is_between : area.left + area.width;
    int top = down == 0 ? y + is_between : area.top;
    int bottom = down == 2 ? y + 1 : area.top + area.height;
    pen_fill(pen, (struct area){x, top, 1, bottom - top}, style, pen_either(pen, "│", "|"));
    pen_fill(pen, (struct area){left, y, right - left, 1}, line,
             is_between ? " " : pen_either(pen, "─", "-"));
    if (!is_between)
        pen_put(pen, x, y, style, pen_either(pen, joints[down][across], "+"));
    else if (across == 1 || down > 0)
        pen_put(pen, x, y, across == 1 ? line : style, down > 0 ? pen_either(pen, "│", "|") : " ");
}

/* Without colour, one seat's stones are hollow. */
static void paint_large_stone(const struct cells *cells, struct area area,
                              const struct cell_look *look, bool is_hollow)
{
    static const char *const rows[2][2] = {{"▗▆▆▆▖", "▝   ▘"}, {"╭───╮", "╰───╯"}};
    struct pen *pen = cells->pen;
    if (area.height == 2) {
        struct style style = {look->figure_hue, look->ground};
        for (int row = 0; row < 2; row++)
            pen_write_centred(pen, area_row(area, row), style, rows[is_hollow][row]);
        style.attributes = A_REVERSE; /* there is no block for the upper three quarters */
        if (!is_hollow)
            pen_write_centred(pen, area_row(area, 1), style, "▂▂▂");
        return;
    }
    struct raster raster = raster_open(area, true);
    if (pen->color)
        raster_fill(&raster, area, look->ground);
    figure_draw_stone(&raster, area, look->figure_hue, is_hollow);
    raster_show(&raster, pen);
    raster_free(&raster);
}

static const char *sign_on_stone(const struct picture_cell *cell, bool is_small)
{
    if (cell->marks & GG_MARK_WINNING)
        return "★";
    if (cell->marks & GG_MARK_LAST)
        return is_small ? "◉" : "●";
    return is_small ? "●" : "";
}

static void paint_stone(const struct cells *cells, const struct picture_cell *cell,
                        struct area area, const struct cell_look *look)
{
    struct pen *pen = cells->pen;
    bool is_small = area.height == 1;
    bool is_hollow = !pen->color && cell->tone != GG_TONE_SEAT;
    bool is_bare = cell->figure == GG_FIGURE_STONE && pen->unicode;
    char spare[GG_NAME_SIZE];
    const char *text = pen_symbol(pen, cell, spare);
    struct style style = {look->figure_hue, look->ground, A_BOLD};
    if (is_bare && pen->color)
        text = sign_on_stone(cell, is_small);
    else if (is_bare)
        text = !is_small ? "" : is_hollow ? "○" : "●";
    if (!is_small && pen->unicode) {
        paint_large_stone(cells, area, look, is_hollow);
        style = is_hollow ? STYLE_BOLD : pen_highlight(pen, look->figure_hue);
        style.ink = is_bare && pen->color ? HUE_FIRE : style.ink;
    }
    if (area.height == 2 && is_bare && *text) /* a whole character would stand out of the stone */
        pen_write_centred(pen, area_row(area, 1), (struct style){HUE_FIRE, look->ground, A_REVERSE},
                          "▂");
    else
        pen_write(pen, area_centre(area, (struct extent){characters_width(text), 1}), style, text);
}

void crossings_paint_cell(const struct cells *cells, struct gg_point at, struct area area,
                          const struct cell_look *look)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    bool is_empty = cell->tone == GG_TONE_EMPTY;
    pen_fill(cells->pen, area, (struct style){HUE_OWN, look->ground}, " ");
    if (is_empty || area.height == 1)
        paint_lines(cells, at, area, look->ground);
    if (cell->tone >= GG_TONE_SEAT)
        paint_stone(cells, cell, area, look);
    else if (!is_empty || strcmp(look->symbol, "+") == 0)
        pen_write_centred(cells->pen, area_centre(area, (struct extent){area.width, 1}),
                          look->style, look->symbol);
}

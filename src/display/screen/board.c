#include "display/screen/board.h"

#include "display/screen/piece_list.h"

/* 0 before the first cell, 1 between two, and 2 after the last. */
static int place_of_line(int line, int count)
{
    return (line > 0) + (line == count);
}

static void paint_lines(const struct cells *cells, bool is_framed)
{
    static const char *const joints[3][3] = {{"╭", "┬", "╮"}, {"├", "┼", "┤"}, {"╰", "┴", "╯"}};
    struct pen *pen = cells->pen;
    struct cell_map map = cells->map;
    int columns = cells->grid->columns;
    int rows = cells->grid->rows;
    for (int column = !is_framed; column < columns + is_framed; column++)
        pen_fill(pen,
                 (struct area){map.area.left - 1 + column * map.pitch.width, map.area.top, 1,
                               map.area.height},
                 STYLE_FAINT, pen_either(pen, "│", "|"));
    for (int row = !is_framed; row < rows + is_framed; row++) {
        struct area line = area_row(map.area, row * map.pitch.height - 1);
        pen_fill(pen, line, STYLE_FAINT, pen_either(pen, "─", "-"));
        for (int column = !is_framed; column < columns + is_framed; column++)
            pen_put(pen, line.left - 1 + column * map.pitch.width, line.top, STYLE_FAINT,
                    pen_either(pen,
                               joints[place_of_line(row, rows)][place_of_line(column, columns)],
                               "+"));
    }
}

/* Between lines, a large cell's cursor is a bolder line round it. */
static void paint_cursor_lines(const struct cells *cells)
{
    static const char *const corners[] = {"┏", "┓", "┗", "┛"};
    struct pen *pen = cells->pen;
    struct area cell = cell_map_area(cells->map, cells->cursor->pointing.at);
    struct style style =
        cells->cursor->is_aimed ? (struct style){HUE_GOLD, HUE_OWN, A_BOLD} : STYLE_PLAIN;
    for (int end = 0; end < 2; end++) {
        pen_fill(pen, area_row(cell, end ? cell.height : -1), style, pen_either(pen, "━", "="));
        pen_fill(pen, (struct area){cell.left + (end ? cell.width : -1), cell.top, 1, cell.height},
                 style, pen_either(pen, "┃", end ? "]" : "["));
    }
    for (int i = 0; i < 4; i++)
        pen_put(pen, cell.left + (i % 2 ? cell.width : -1), cell.top + (i / 2 ? cell.height : -1),
                style, pen_either(pen, corners[i], "+"));
}

static struct style label_style(bool is_pointed_at)
{
    return is_pointed_at ? (struct style){HUE_GOLD, HUE_OWN, A_BOLD} : STYLE_PLAIN;
}

static void paint_labels(const struct cells *cells, struct area inside)
{
    struct gg_point at = cells->cursor ? cells->cursor->pointing.at : (struct gg_point){-1, -1};
    for (int column = 0; column < cells->grid->columns; column++) {
        struct area cell = cell_map_area(cells->map, (struct gg_point){column, 0});
        pen_put(cells->pen, cell.left + larger(1, (cell.width - 1) / 2), inside.top,
                label_style(column == at.column), (const char[]){(char)('A' + column), '\0'});
    }
    for (int row = 0; row < cells->grid->rows; row++) {
        struct area cell = cell_map_area(cells->map, (struct gg_point){0, row});
        char number[16];
        snprintf(number, sizeof number, "%2d", row + 1);
        pen_write(cells->pen,
                  (struct area){inside.left, cell.top + (cell.height - 1) / 2, LABEL_WIDTH, 1},
                  label_style(row == at.row), number);
    }
}

struct cell_map board_paint(struct pen *pen, struct area area, const struct picture *picture,
                            const struct picture_grid *grid, struct board_style style,
                            const struct cursor *cursor)
{
    if (*grid->title && !style.is_bare)
        area = pen_box(pen, area, cursor ? HUE_GOLD : HUE_GREY, grid->title);
    struct board_style bare = style;
    bare.is_bare = true;
    struct extent size = board_extent(picture, grid, bare);
    struct area inside = area_centre(area_take_top(&area, size.height), size);
    struct cells cells = {
        pen, picture, grid, board_map_cells(picture, grid, style, inside), style.is_ruled, cursor};
    paint_labels(&cells, inside);
    if (style.is_ruled)
        paint_lines(&cells, style.is_framed);
    if (style.is_ruled && style.cell.height > 1 && cursor)
        paint_cursor_lines(&cells);
    cells_paint(&cells);
    if (!style.is_bare)
        piece_list_paint(pen, area, grid, !style.is_tight);
    return cells.map;
}

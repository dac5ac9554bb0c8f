#include "display/screen/board.h"

#include "display/screen/piece_list.h"

#include <string.h>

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

/* Among thin lines they are double, and otherwise thin. */
static void paint_blocks(const struct cells *cells)
{
    static const char *const lines[2][2][3] = {{{"|", "-", "+"}, {"#", "=", "#"}},
                                               {{"│", "─", "┼"}, {"║", "═", "╬"}}};
    const char *const *line = lines[cells->pen->unicode][cells->is_ruled];
    struct cell_map map = cells->map;
    for (int column = map.block.width; column > 0 && column < cells->grid->columns;
         column += map.block.width) {
        int x = cell_map_area(map, (struct gg_point){column, 0}).left - 1;
        pen_fill(cells->pen, (struct area){x, map.area.top, 1, map.area.height}, STYLE_PLAIN,
                 line[0]);
    }
    for (int row = map.block.height; row > 0 && row < cells->grid->rows; row += map.block.height) {
        int y = cell_map_area(map, (struct gg_point){0, row}).top - 1;
        pen_fill(cells->pen, (struct area){map.area.left, y, map.area.width, 1}, STYLE_PLAIN,
                 line[1]);
        for (int column = map.block.width; column > 0 && column < cells->grid->columns;
             column += map.block.width)
            pen_put(cells->pen, cell_map_area(map, (struct gg_point){column, 0}).left - 1, y,
                    STYLE_PLAIN, line[2]);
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

/* Each cell has its own part of a coloured frame, below it and to its right. */
static void paint_rim(const struct cells *cells)
{
    struct pen *pen = cells->pen;
    struct area area = cells->map.area;
    enum hue hue = pen_color_hue(cells->grid->squares[0]);
    pen_fill(pen, (struct area){area.left - 1, area.top, 1, area.height}, pen_over(hue), " ");
    pen_fill(pen, (struct area){area.left - 1, area.top - 1, area.width + 1, 1},
             pen->unicode ? (struct style){hue} : pen_over(hue), pen_either(pen, "▄", " "));
}

/* The stretch of an edge that lies beside one of its cells. */
static struct area edge_beside(const struct cells *cells, enum gg_edge edge, int index,
                               bool is_framed)
{
    struct cell_map map = cells->map;
    int width = cells->picture->symbol_width;
    struct gg_point last = {cells->grid->columns - 1, cells->grid->rows - 1};
    const struct gg_point beside[GG_EDGES] = {
        {index, 0}, {last.column, index}, {index, last.row}, {0, index}};
    struct gg_point at = beside[edge];
    struct area cell = cell_map_area(map, at);
    int rows = at.row < last.row ? map.pitch.height : cell.height;
    int columns = at.column < last.column ? map.pitch.width : cell.width;
    const struct area stretches[GG_EDGES] = {
        {cell.left, cell.top - map.rim - 1, columns, 1},
        {cell.left + larger(cell.width, width + 2) + is_framed, cell.top, width, rows},
        {cell.left, cell.top + cell.height + is_framed, columns, 1},
        {cell.left - map.rim - width, cell.top, width, rows}};
    return stretches[edge];
}

/* In colour an edge is a bar with its symbol in the middle, and otherwise a row of symbols. */
static void paint_edge(const struct cells *cells, enum gg_edge edge, bool is_framed)
{
    static const char *const bars[GG_EDGES] = {"▄", "█", "▀", "█"};
    struct pen *pen = cells->pen;
    const struct picture_cell *look = &cells->grid->edges[edge];
    enum hue hue = pen_tone_hue(look->tone, look->color);
    bool has_bar = pen->color && pen->unicode && hue != HUE_OWN;
    int count =
        edge == GG_EDGE_TOP || edge == GG_EDGE_BOTTOM ? cells->grid->columns : cells->grid->rows;
    for (int i = 0; i < count; i++) {
        struct area area = edge_beside(cells, edge, i, is_framed);
        if (has_bar)
            pen_fill(pen, area, (struct style){hue}, bars[edge]);
        if (!has_bar || i == count / 2)
            pen_write_centred(pen, area, hue == HUE_OWN ? STYLE_BOLD : pen_over(hue),
                              pen_symbol(pen, look, (char[GG_NAME_SIZE]){0}));
    }
}

static struct style label_style(bool is_pointed_at)
{
    return is_pointed_at ? (struct style){HUE_GOLD, HUE_OWN, A_BOLD} : STYLE_PLAIN;
}

static void paint_labels(const struct cells *cells, struct area inside)
{
    const struct gg_layout *layout = &cells->grid->layout;
    struct gg_point at = cells->cursor ? cells->cursor->pointing.at : (struct gg_point){-1, -1};
    for (int column = 0; column < cells->grid->columns; column++) {
        struct area cell = cell_map_area(cells->map, (struct gg_point){column, 0});
        const char *label = layout->column_labels[column];
        pen_put(cells->pen, cell.left + larger(1, (cell.width - (int)strlen(label)) / 2),
                inside.top, label_style(column == at.column), label);
    }
    for (int row = 0; row < cells->grid->rows; row++) {
        struct area cell = cell_map_area(cells->map, (struct gg_point){0, row});
        const char *label = layout->row_labels[row];
        int end = inside.left + row * cells->map.shift + cells->map.label_width - 1;
        pen_put(cells->pen, end - (int)strlen(label), cell.top + (cell.height - 1) / 2,
                label_style(row == at.row), label);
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
    if (!grid->layout.has_no_labels)
        paint_labels(&cells, inside);
    if (style.is_ruled)
        paint_lines(&cells, style.is_framed);
    else if (cells.map.rim && pen->color && !grid->layout.has_shifted_rows)
        paint_rim(&cells);
    for (enum gg_edge edge = 0; edge < GG_EDGES; edge++)
        if (grid->edges[edge].symbol)
            paint_edge(&cells, edge, style.is_framed);
    paint_blocks(&cells);
    if (style.is_ruled && style.cell.height > 1 && cursor)
        paint_cursor_lines(&cells);
    cells_paint(&cells);
    if (!style.is_bare)
        piece_list_paint(pen, area, grid, !style.is_tight);
    return cells.map;
}

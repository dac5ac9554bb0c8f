#include "display/text_grids.h"

#include "base/characters.h"
#include "display/colors.h"
#include "display/spoken_grids.h"
#include "display/typeset.h"

#include <string.h>

enum { BOX_MARGIN = 4, OPEN_MARGIN = 3, GAP = 5, LARGEST_BOXED_ON_A_TERMINAL = 12 };

struct painter {
    struct buffer *out;
    int symbol_width;
    bool color;
    bool has_dots; /* in blank cells, to lead the eye where boxes would */
};

static void add_inked(struct buffer *out, const struct picture_cell *cell)
{
    struct ink ink = tone_ink(cell->tone);
    buffer_printf(out, "\033[3%d%s%s%s%sm%s\033[0m", ink.color ? ink.color : 9,
                  ink.bold ? ";1" : "", ink.faint ? ";2" : "",
                  cell->marks & (GG_MARK_LAST | GG_MARK_CHANGED) ? ";4" : "",
                  cell->marks & GG_MARK_WINNING ? ";7" : "", cell->symbol);
}

static void add_cell(const struct painter *painter, const struct picture_grid *grid, int column,
                     int row)
{
    struct picture_cell cell = *picture_cell(grid, column, row);
    bool has_dot = picture_has_dot(grid, column, row, painter->has_dots);
    if (has_dot && strcmp(cell.symbol, " ") == 0)
        cell.symbol = ".";
    int slack = painter->symbol_width - characters_width(cell.symbol);
    int before = grid->layout.cell_width > 1 ? slack / 2 : 0;
    buffer_repeat(painter->out, ' ', before);
    if (painter->color && cell.heat > 0)
        buffer_printf(painter->out, "\033[30;48;5;%dm%s\033[0m", heat_colors[cell.heat - 1],
                      cell.symbol);
    else if (painter->color)
        add_inked(painter->out, &cell);
    else
        buffer_add(painter->out, cell.symbol);
    buffer_repeat(painter->out, ' ', slack - before);
}

static const char *row_label(const struct picture_grid *grid, int row)
{
    return grid->layout.has_no_labels ? "" : grid->layout.row_labels[row];
}

static void add_column_label(const struct painter *painter, const struct picture_grid *grid,
                             int column, int width)
{
    const char *label = grid->layout.has_no_labels ? "" : grid->layout.column_labels[column];
    int before = grid->layout.cell_width > 1 ? (painter->symbol_width - (int)strlen(label)) / 2 : 0;
    buffer_repeat(painter->out, ' ', before);
    buffer_printf(painter->out, "%-*s", width - before, label);
}

/* ---- With boxes ---- */

static void add_box_rule(const struct painter *painter, int columns)
{
    buffer_repeat(painter->out, ' ', BOX_MARGIN);
    for (int column = 0; column < columns; column++) {
        buffer_add(painter->out, "+");
        buffer_repeat(painter->out, '-', painter->symbol_width + 2);
    }
    buffer_add(painter->out, "+\n");
}

static void add_box_labels(const struct painter *painter, const struct picture_grid *grid)
{
    buffer_repeat(painter->out, ' ', BOX_MARGIN + 2);
    for (int column = 0; column < grid->columns; column++)
        add_column_label(painter, grid, column, painter->symbol_width + 3);
    typeset_end_line(painter->out);
    buffer_add(painter->out, "\n");
}

static void add_boxed(const struct painter *painter, const struct picture_grid *grid)
{
    struct buffer *out = painter->out;
    if (*grid->title)
        buffer_printf(out, "%*s%s\n\n", BOX_MARGIN, "", grid->title);
    if (!grid->layout.has_no_labels)
        add_box_labels(painter, grid);
    add_box_rule(painter, grid->columns);
    for (int row = 0; row < grid->rows; row++) {
        buffer_printf(out, "%-*s|", BOX_MARGIN, row_label(grid, row));
        for (int column = 0; column < grid->columns; column++) {
            buffer_add(out, " ");
            add_cell(painter, grid, column, row);
            buffer_add(out, " |");
        }
        buffer_add(out, "\n");
        add_box_rule(painter, grid->columns);
    }
}

/* ---- Without boxes ---- */

static int open_margin(const struct picture_grid *grid)
{
    int labels = grid_layout_label_width(grid->layout.row_labels, grid->rows);
    return labels < OPEN_MARGIN ? OPEN_MARGIN : labels + 1;
}

/* Shifted rows need an even one. */
static int open_pitch(const struct painter *painter, const struct picture_grid *grid)
{
    int pitch = painter->symbol_width + 1;
    return pitch + (grid->layout.has_shifted_rows && pitch % 2);
}

static int row_shift(const struct painter *painter, const struct picture_grid *grid, int row)
{
    return grid->layout.has_shifted_rows ? row * open_pitch(painter, grid) / 2 : 0;
}

static int row_width(const struct painter *painter, const struct picture_grid *grid, int row)
{
    int lines = grid_layout_blocks_before(grid->columns - 1, grid->layout.block_columns);
    return row_shift(painter, grid, row) + open_margin(grid) +
           grid->columns * open_pitch(painter, grid) + 2 * lines;
}

static int open_width(const struct painter *painter, const struct picture_grid *grid)
{
    int cells = row_width(painter, grid, grid->rows - 1);
    int title = open_margin(grid) + characters_width(grid->title);
    return cells > title ? cells : title;
}

/* Its title, its labels, and its rows with the lines between blocks. */
static int open_height(const struct picture_grid *grid)
{
    return 2 + grid->rows + grid_layout_blocks_before(grid->rows - 1, grid->layout.block_rows);
}

/* The next three return their width. */
static int add_open_labels(const struct painter *painter, const struct picture_grid *grid)
{
    buffer_repeat(painter->out, ' ', open_margin(grid));
    for (int column = 0; column < grid->columns; column++) {
        buffer_add(painter->out,
                   grid_layout_starts_block(column, grid->layout.block_columns) ? "  " : "");
        add_column_label(painter, grid, column, open_pitch(painter, grid));
    }
    return row_width(painter, grid, 0);
}

static int add_block_rule(const struct painter *painter, const struct picture_grid *grid)
{
    buffer_repeat(painter->out, ' ', open_margin(grid));
    for (int column = 0; column < grid->columns; column++) {
        buffer_add(painter->out,
                   grid_layout_starts_block(column, grid->layout.block_columns) ? "+-" : "");
        buffer_repeat(painter->out, '-', open_pitch(painter, grid) - (column + 1 == grid->columns));
    }
    return row_width(painter, grid, 0) - 1;
}

static int add_open_row(const struct painter *painter, const struct picture_grid *grid, int row)
{
    buffer_printf(painter->out, "%*s%-*s", row_shift(painter, grid, row), "", open_margin(grid),
                  row_label(grid, row));
    for (int column = 0; column < grid->columns; column++) {
        buffer_add(painter->out,
                   grid_layout_starts_block(column, grid->layout.block_columns) ? "| " : "");
        add_cell(painter, grid, column, row);
        buffer_repeat(painter->out, ' ', open_pitch(painter, grid) - painter->symbol_width);
    }
    return row_width(painter, grid, row);
}

/* Adds one of the grid's lines, or a blank one below them, at its full width. */
static void add_open_line(const struct painter *painter, const struct picture_grid *grid, int line)
{
    int period = grid->layout.block_rows ? grid->layout.block_rows + 1 : 0;
    int row = line - 2;
    int used = 0;
    if (line == 0) {
        buffer_printf(painter->out, "%*s%s", open_margin(grid), "", grid->title);
        used = open_margin(grid) + characters_width(grid->title);
    } else if (line == 1) {
        used = add_open_labels(painter, grid);
    } else if (line < open_height(grid)) {
        used = grid_layout_starts_block(row + 1, period)
                   ? add_block_rule(painter, grid)
                   : add_open_row(painter, grid, row - grid_layout_blocks_before(row, period));
    }
    buffer_repeat(painter->out, ' ', open_width(painter, grid) + GAP - used);
}

/* Adds as many of the grids as fit side by side, and returns how many that was. */
static int add_abreast(const struct painter *painter, const struct picture_grid *grids, int count,
                       int width)
{
    int fitting = 0;
    int lines = 0;
    while (fitting < count && (fitting == 0 || open_width(painter, &grids[fitting]) <= width)) {
        width -= open_width(painter, &grids[fitting]) + GAP;
        if (open_height(&grids[fitting]) > lines)
            lines = open_height(&grids[fitting]);
        fitting++;
    }
    for (int line = 0; line < lines; line++) {
        for (int i = 0; i < fitting; i++)
            add_open_line(painter, &grids[i], line);
        typeset_end_line(painter->out);
    }
    return fitting;
}

static bool suits_boxes(const struct picture_grid *grid, bool is_on_terminal)
{
    const struct gg_layout *layout = &grid->layout;
    bool is_large =
        grid->rows > LARGEST_BOXED_ON_A_TERMINAL || grid->columns > LARGEST_BOXED_ON_A_TERMINAL;
    return !(is_on_terminal && is_large) && !layout->has_no_lines && !layout->block_columns &&
           !layout->block_rows;
}

void text_grids_add(struct buffer *out, const struct picture *picture, int width, bool color)
{
    bool is_alone = picture->grid_count == 1;
    bool is_boxed = is_alone && suits_boxes(&picture->grids[0], width > 0);
    struct painter painter = {out, picture->symbol_width, color, is_alone && !is_boxed};
    if (is_boxed)
        add_boxed(&painter, &picture->grids[0]);
    width = width > 0 ? width : USUAL_WIDTH;
    for (int done = 0; !is_boxed && done < picture->grid_count;) {
        if (done > 0)
            buffer_add(out, "\n");
        done += add_abreast(&painter, picture->grids + done, picture->grid_count - done, width);
    }
    for (int i = 0; i < picture->grid_count; i++)
        spoken_grids_add_edges(out, &picture->grids[i], false);
}

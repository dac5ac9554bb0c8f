#include "display/text_grids.h"

#include "base/characters.h"
#include "display/colors.h"
#include "display/layout.h"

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
                  cell->marks & GG_MARK_LAST ? ";4" : "", cell->marks & GG_MARK_WINNING ? ";7" : "",
                  cell->symbol);
}

static void add_symbol(const struct painter *painter, const struct picture_cell *cell)
{
    if (painter->color && cell->heat > 0)
        buffer_printf(painter->out, "\033[30;48;5;%dm%s\033[0m", heat_colors[cell->heat - 1],
                      cell->symbol);
    else if (painter->color)
        add_inked(painter->out, cell);
    else
        buffer_add(painter->out, cell->symbol);
    buffer_repeat(painter->out, ' ', painter->symbol_width - characters_width(cell->symbol));
}

static void add_letters(struct buffer *out, int columns, int indent, int pitch)
{
    buffer_repeat(out, ' ', indent);
    for (int column = 0; column < columns; column++)
        buffer_printf(out, "%-*c", pitch, 'A' + column);
}

static void add_box_rule(const struct painter *painter, int columns)
{
    buffer_repeat(painter->out, ' ', BOX_MARGIN);
    for (int column = 0; column < columns; column++) {
        buffer_add(painter->out, "+");
        buffer_repeat(painter->out, '-', painter->symbol_width + 2);
    }
    buffer_add(painter->out, "+\n");
}

static void add_boxed(const struct painter *painter, const struct picture_grid *grid)
{
    struct buffer *out = painter->out;
    if (*grid->title)
        buffer_printf(out, "%*s%s\n\n", BOX_MARGIN, "", grid->title);
    add_letters(out, grid->columns, BOX_MARGIN + 2, painter->symbol_width + 3);
    layout_end_line(out);
    buffer_add(out, "\n");
    add_box_rule(painter, grid->columns);
    for (int row = 0; row < grid->rows; row++) {
        buffer_printf(out, "%-*d|", BOX_MARGIN, row + 1);
        for (int column = 0; column < grid->columns; column++) {
            buffer_add(out, " ");
            add_symbol(painter, picture_cell(grid, column, row));
            buffer_add(out, " |");
        }
        buffer_add(out, "\n");
        add_box_rule(painter, grid->columns);
    }
}

static int open_width(const struct painter *painter, const struct picture_grid *grid)
{
    int cells = grid->columns * (painter->symbol_width + 1);
    int title = characters_width(grid->title);
    return OPEN_MARGIN + (cells > title ? cells : title);
}

/* Adds one line of a grid without boxes, at its full width: the title, the letters, then rows. */
static void add_open_line(const struct painter *painter, const struct picture_grid *grid, int line)
{
    int pitch = painter->symbol_width + 1;
    int used = OPEN_MARGIN + grid->columns * pitch;
    int row = line - 2;
    if (line == 0) {
        buffer_printf(painter->out, "%*s%s", OPEN_MARGIN, "", grid->title);
        used = OPEN_MARGIN + characters_width(grid->title);
    } else if (line == 1) {
        add_letters(painter->out, grid->columns, OPEN_MARGIN, pitch);
    } else if (row < grid->rows) {
        buffer_printf(painter->out, "%-*d", OPEN_MARGIN, row + 1);
        for (int column = 0; column < grid->columns; column++) {
            struct picture_cell cell = *picture_cell(grid, column, row);
            if (painter->has_dots && strcmp(cell.symbol, " ") == 0)
                cell.symbol = ".";
            add_symbol(painter, &cell);
            buffer_add(painter->out, " ");
        }
    } else {
        used = 0;
    }
    buffer_repeat(painter->out, ' ', open_width(painter, grid) + GAP - used);
}

/* Adds as many of the grids as fit side by side, and returns how many that was. */
static int add_abreast(const struct painter *painter, const struct picture_grid *grids, int count,
                       int width)
{
    int fitting = 0;
    int rows = 0;
    while (fitting < count && (fitting == 0 || open_width(painter, &grids[fitting]) <= width)) {
        width -= open_width(painter, &grids[fitting]) + GAP;
        if (grids[fitting].rows > rows)
            rows = grids[fitting].rows;
        fitting++;
    }
    for (int line = 0; line < 2 + rows; line++) {
        for (int i = 0; i < fitting; i++)
            add_open_line(painter, &grids[i], line);
        layout_end_line(painter->out);
    }
    return fitting;
}

static bool is_large(const struct picture_grid *grid)
{
    return grid->rows > LARGEST_BOXED_ON_A_TERMINAL || grid->columns > LARGEST_BOXED_ON_A_TERMINAL;
}

void text_grids_add(struct buffer *out, const struct picture *picture, int width, bool color)
{
    bool is_alone = picture->grid_count == 1;
    struct painter painter = {out, picture->symbol_width, color, is_alone};
    if (is_alone && !(width > 0 && is_large(&picture->grids[0]))) {
        add_boxed(&painter, &picture->grids[0]);
        return;
    }
    width = width > 0 ? width : USUAL_WIDTH;
    for (int done = 0; done < picture->grid_count;) {
        if (done > 0)
            buffer_add(out, "\n");
        done += add_abreast(&painter, picture->grids + done, picture->grid_count - done, width);
    }
}

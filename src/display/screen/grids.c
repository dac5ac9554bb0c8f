/* Every mark has a shape as well as a colour: [cursor], (last move), *winning line*, <advice>. */
#include "display/screen/grids.h"

#include "base/characters.h"
#include "display/screen/text_and_color.h"

#include <stdlib.h>

enum { LABEL_WIDTH = 3, GAP = 4 };

/* One grid's place and style. */
struct placed_grid {
    const struct screen *screen;
    const struct picture_grid *grid;
    bool ruled, aimed_at;
    int cell_width;
    struct hotspot at; /* of its first cell */
};

static int frame_width(const struct picture *picture, const struct picture_grid *grid, bool ruled)
{
    return grid->columns * (picture->symbol_width + 2 + ruled) + 2 - ruled;
}

static bool has_titles(const struct picture *picture)
{
    for (int i = 0; i < picture->grid_count; i++)
        if (*picture->grids[i].title)
            return true;
    return false;
}

/* A title may widen its grid a little, but is cut rather than push another off the screen. */
static int grid_width(const struct picture *picture, const struct picture_grid *grid, bool ruled)
{
    enum { LONGEST_TITLE = 32 };
    int frame = frame_width(picture, grid, ruled);
    int title = characters_width(grid->title) < LONGEST_TITLE ? characters_width(grid->title)
                                                              : LONGEST_TITLE;
    return LABEL_WIDTH + (frame > title ? frame : title);
}

struct extent grids_extent(const struct picture *picture, bool ruled)
{
    struct extent extent = {0, 0};
    for (int i = 0; i < picture->grid_count; i++) {
        int height = has_titles(picture) + 1 + picture->grids[i].rows * (1 + ruled) + 2 - ruled;
        extent.width += grid_width(picture, &picture->grids[i], ruled) + (i > 0 ? GAP : 0);
        if (height > extent.height)
            extent.height = height;
    }
    return extent;
}

enum rule { RULE_TOP, RULE_MIDDLE, RULE_BOTTOM };

static void draw_rule(const struct placed_grid *placed, int row, enum rule rule)
{
    static const char *const joints[][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    bool unicode = placed->screen->unicode;
    struct buffer line = {0};
    for (int column = 0; column < placed->grid->columns; column++) {
        if (column == 0 || placed->ruled)
            buffer_add(&line, unicode ? joints[rule][column > 0] : "+");
        for (int i = 0; i < placed->cell_width; i++)
            buffer_add(&line, unicode ? "─" : "-");
    }
    buffer_add(&line, unicode ? joints[rule][2] : "+");
    write_text(row, placed->at.left - 1, placed->aimed_at ? A_NORMAL : A_DIM, line.data);
    buffer_free(&line);
}

static bool covers(const struct gg_aim *aim, int column, int row)
{
    for (int i = 0; aim && i < aim->count && i < GG_MAX_SIDE; i++)
        if (aim->cells[i].column == column && aim->cells[i].row == row)
            return true;
    return false;
}

static const char *brackets_of(const struct placed_grid *placed, int column, int row)
{
    const struct picture *picture = placed->screen->picture;
    unsigned marks = picture_cell(placed->grid, column, row)->marks;
    if (placed->grid == picture_active_grid(picture) && covers(picture->advice, column, row))
        return "<>";
    if (marks & GG_MARK_WINNING)
        return "**";
    return marks & GG_MARK_LAST ? "()" : "  ";
}

static void draw_cell(const struct placed_grid *placed, int column, int row)
{
    const struct screen *screen = placed->screen;
    const struct picture_cell *cell = picture_cell(placed->grid, column, row);
    const struct picture_aim *pointing = placed->aimed_at ? screen_aim(screen) : NULL;
    char spare[GG_NAME_SIZE];
    const char *symbol = cell_symbol(screen, cell, spare);
    const char *brackets = brackets_of(placed, column, row);
    attr_t attributes = cell_attributes(screen, cell);
    bool at_cursor = screen->cursor.column == column && screen->cursor.row == row;
    if (pointing && (at_cursor || covers(&pointing->aim, column, row))) {
        bool is_shape = pointing->aim.count > 1;
        attributes = is_shape ? preview_attributes(screen, pointing->move >= 0) : A_REVERSE;
        if (is_shape)
            symbol = pointing->move >= 0 ? "+" : "!";
        if (at_cursor && *brackets != '<')
            brackets = "[]";
    }
    char *text = formatted("%c%s%*s%c", brackets[0], symbol,
                           placed->cell_width - 2 - characters_width(symbol), "", brackets[1]);
    write_text(placed->at.top + row * placed->at.line_pitch,
               placed->at.left + column * placed->at.pitch, attributes, text);
    free(text);
}

static void draw_row(const struct placed_grid *placed, int row)
{
    int y = placed->at.top + row * placed->at.line_pitch;
    int columns = placed->grid->columns;
    char label[16];
    snprintf(label, sizeof label, "%2d", row + 1);
    write_text(y, placed->at.left - 1 - LABEL_WIDTH, A_NORMAL, label);
    for (int column = 0; column <= columns; column++) {
        int x = placed->at.left + column * placed->at.pitch - (placed->ruled || column == 0);
        if (placed->ruled || column == 0 || column == columns)
            write_text(y, x, placed->aimed_at ? A_NORMAL : A_DIM,
                       placed->screen->unicode ? "│" : "|");
        if (column < columns)
            draw_cell(placed, column, row);
    }
    if (placed->ruled || row == placed->grid->rows - 1)
        draw_rule(placed, y + 1, row == placed->grid->rows - 1 ? RULE_BOTTOM : RULE_MIDDLE);
}

static void draw_grid(const struct placed_grid *placed)
{
    int left = placed->at.left;
    if (*placed->grid->title) {
        write_text(placed->at.top - 3, left - 1 - LABEL_WIDTH, A_NORMAL, "   ");
        clrtoeol();
        write_text(placed->at.top - 3, left - 1, A_BOLD, placed->grid->title);
    }
    for (int column = 0; column < placed->grid->columns; column++)
        write_text(placed->at.top - 2, left + column * placed->at.pitch + 1, A_NORMAL,
                   (const char[]){(char)('A' + column), '\0'});
    draw_rule(placed, placed->at.top - 1, RULE_TOP);
    for (int row = 0; row < placed->grid->rows; row++)
        draw_row(placed, row);
}

void grids_draw(struct screen *screen, int top, bool ruled)
{
    const struct picture *picture = screen->picture;
    int left = (COLS - grids_extent(picture, ruled).width) / 2;
    int cell_width = picture->symbol_width + 2;
    for (const struct picture_grid *grid = picture->grids;
         grid < picture->grids + picture->grid_count; grid++) {
        struct hotspot at = {left + LABEL_WIDTH + 1, top + has_titles(picture) + 2,
                             cell_width + ruled, 1 + ruled};
        bool aimed_at = screen_is_aiming(screen) && grid == picture_active_grid(picture);
        draw_grid(&(struct placed_grid){screen, grid, ruled, aimed_at, cell_width, at});
        if (aimed_at)
            screen->hotspot = at;
        left += grid_width(picture, grid, ruled) + GAP;
    }
}

#include "display/screen/piece_list.h"

#include "base/characters.h"

enum { LONGEST_NAME = 14, GAP = 1 };

/* The list is a table of entries that are all alike: a pointer, a bar and a name. */
struct table {
    int bar, name; /* widths */
    int columns;
};

static int entry_width(struct table table)
{
    return 1 + table.bar + (table.name > 0 ? GAP + table.name : 0);
}

static struct table make_table(const struct picture_grid *grid, bool with_names, int width)
{
    struct table table = {0};
    for (int i = 0; i < grid->piece_count; i++) {
        table.bar = larger(table.bar, grid->pieces[i].length);
        if (with_names)
            table.name =
                larger(table.name, smaller(characters_width(grid->pieces[i].name), LONGEST_NAME));
    }
    table.columns = larger(1, smaller(grid->piece_count, width / entry_width(table)));
    return table;
}

int piece_list_least_width(const struct picture_grid *grid, bool with_names)
{
    return entry_width(make_table(grid, with_names, 0));
}

int piece_list_rows(const struct picture_grid *grid, bool with_names, int width)
{
    int columns = make_table(grid, with_names, width).columns;
    return (grid->piece_count + columns - 1) / columns;
}

enum hue piece_hue(const struct picture_grid *grid, int index)
{
    const struct gg_piece *piece = &grid->pieces[index];
    if (piece->state == GG_PIECE_LOST)
        return HUE_WRECK;
    return piece->symbol ? (enum hue)(HUE_HULL + index % HULL_HUES) : HUE_HULL;
}

static void paint_bar(struct pen *pen, struct area area, const struct picture_grid *grid, int index)
{
    const struct gg_piece *piece = &grid->pieces[index];
    for (int i = 0; i < piece->length; i++) {
        int x = area.left + i;
        if (piece->state == GG_PIECE_LOST)
            pen_put(pen, x, area.top, (struct style){HUE_RED}, "#");
        else if (piece->state == GG_PIECE_WAITING)
            pen_put(pen, x, area.top, STYLE_FAINT, pen_either(pen, "·", "."));
        else if (piece->state == GG_PIECE_NEXT)
            pen_put(pen, x, area.top, (struct style){HUE_BLACK, HUE_LIME}, "+");
        else if (piece->damage >> i & 1)
            pen_put(pen, x, area.top, (struct style){HUE_WHITE, HUE_FIRE, A_BOLD}, "X");
        else if (piece->symbol)
            pen_put(pen, x, area.top, (struct style){HUE_BLACK, piece_hue(grid, index)},
                    piece->symbol);
        else
            pen_put(pen, x, area.top, (struct style){HUE_BLACK, HUE_HULL},
                    pen_either(pen, "▪", "="));
    }
}

void piece_list_paint(struct pen *pen, struct area area, const struct picture_grid *grid,
                      bool with_names)
{
    struct table table = make_table(grid, with_names, area.width);
    int pitch = area.width / table.columns;
    for (int i = 0; i < grid->piece_count; i++) {
        enum gg_piece_state state = grid->pieces[i].state;
        struct area entry = {area.left + i % table.columns * pitch, area.top + i / table.columns,
                             entry_width(table), 1};
        pen_write(pen, area_take_left(&entry, 1), STYLE_BOLD, state == GG_PIECE_NEXT ? ">" : "");
        paint_bar(pen, area_take_left(&entry, table.bar + GAP), grid, i);
        struct style style = state == GG_PIECE_NEXT ? STYLE_BOLD : STYLE_PLAIN;
        pen_write(pen, entry,
                  state == GG_PIECE_LOST || state == GG_PIECE_WAITING ? STYLE_FAINT : style,
                  grid->pieces[i].name);
    }
}

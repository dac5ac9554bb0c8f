#include "display/screen/piece_list.h"

#include "base/characters.h"

enum { LONGEST_NAME = 14, GAP = 1 };

/* The entries of the list are all alike: a pointer, a bar and a name. */
struct list_shape {
    int bar, name; /* widths */
    int columns;
};

static int entry_width(struct list_shape shape)
{
    return 1 + shape.bar + (shape.name > 0 ? GAP + shape.name : 0);
}

static struct list_shape measure_list(const struct picture_grid *grid, bool with_names, int width)
{
    struct list_shape shape = {0};
    for (int i = 0; i < grid->piece_count; i++) {
        shape.bar = larger(shape.bar, grid->pieces[i].length);
        if (with_names)
            shape.name =
                larger(shape.name, smaller(characters_width(grid->pieces[i].name), LONGEST_NAME));
    }
    shape.columns = larger(1, smaller(grid->piece_count, width / entry_width(shape)));
    return shape;
}

int piece_list_least_width(const struct picture_grid *grid, bool with_names)
{
    return entry_width(measure_list(grid, with_names, 0));
}

int piece_list_rows(const struct picture_grid *grid, bool with_names, int width)
{
    int columns = measure_list(grid, with_names, width).columns;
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
        else if (piece->symbol && !pen->color)
            pen_put(pen, x, area.top, (struct style){HUE_BLACK, piece_hue(grid, index)},
                    piece->symbol);
        else
            pen_put(pen, x, area.top, (struct style){HUE_BLACK, piece_hue(grid, index)},
                    pen_either(pen, "▪", "="));
    }
}

void piece_list_paint(struct pen *pen, struct area area, const struct picture_grid *grid,
                      bool with_names)
{
    struct list_shape shape = measure_list(grid, with_names, area.width);
    int pitch = area.width / shape.columns;
    for (int i = 0; i < grid->piece_count; i++) {
        enum gg_piece_state state = grid->pieces[i].state;
        struct area entry = {area.left + i % shape.columns * pitch, area.top + i / shape.columns,
                             entry_width(shape), 1};
        pen_write(pen, area_take_left(&entry, 1), STYLE_BOLD, state == GG_PIECE_NEXT ? ">" : "");
        paint_bar(pen, area_take_left(&entry, shape.bar + GAP), grid, i);
        struct style style = state == GG_PIECE_NEXT ? STYLE_BOLD : STYLE_PLAIN;
        pen_write(pen, entry,
                  state == GG_PIECE_LOST || state == GG_PIECE_WAITING ? STYLE_FAINT : style,
                  grid->pieces[i].name);
    }
}

#include "display/screen/piece_list.h"

#include "base/characters.h"

enum { LONGEST_NAME = 14, GAP = 1, MOST_EASY_ROWS = 3 };

/* An entry is a pointer, a bar and a name. They stand in columns, unless that takes many rows
   and packing them takes fewer. */
struct list_shape {
    int bar, name; /* widths */
    int columns;
};

static int entry_width(struct list_shape shape)
{
    return 1 + shape.bar + (shape.name > 0 ? GAP + shape.name : 0);
}

static struct list_shape measure_entry(const struct gg_piece *piece, bool with_names)
{
    return (struct list_shape){
        piece->length, with_names ? smaller(characters_width(piece->name), LONGEST_NAME) : 0};
}

static struct list_shape measure_list(const struct picture_grid *grid, bool with_names, int width)
{
    struct list_shape shape = {0};
    for (int i = 0; i < grid->piece_count; i++) {
        struct list_shape own = measure_entry(&grid->pieces[i], with_names);
        shape.bar = larger(shape.bar, own.bar);
        shape.name = larger(shape.name, own.name);
    }
    shape.columns = larger(1, smaller(grid->piece_count, width / entry_width(shape)));
    return shape;
}

/* The place after `last` for an entry of this width, counted from the list's corner. */
static struct area pack_after(struct area last, int entry, int width)
{
    int left = last.left + last.width;
    return left > 0 && left + entry > width ? (struct area){0, last.top + 1, entry, 1}
                                            : (struct area){left, last.top, entry, 1};
}

static int rows_in_columns(const struct picture_grid *grid, struct list_shape shape)
{
    return (grid->piece_count + shape.columns - 1) / shape.columns;
}

int piece_list_least_width(const struct picture_grid *grid, bool with_names)
{
    return entry_width(measure_list(grid, with_names, 0));
}

int piece_list_rows(const struct picture_grid *grid, bool with_names, int width)
{
    int rows = rows_in_columns(grid, measure_list(grid, with_names, width));
    struct area last = {0};
    for (int i = 0; i < grid->piece_count; i++)
        last = pack_after(last, entry_width(measure_entry(&grid->pieces[i], with_names)), width);
    return rows > MOST_EASY_ROWS ? smaller(rows, last.top + 1) : rows;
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
    bool is_packed = piece_list_rows(grid, with_names, area.width) < rows_in_columns(grid, shape);
    struct area place = {0};
    for (int i = 0; i < grid->piece_count; i++) {
        enum gg_piece_state state = grid->pieces[i].state;
        if (is_packed)
            shape = measure_entry(&grid->pieces[i], with_names);
        place = is_packed ? pack_after(place, entry_width(shape), area.width)
                          : (struct area){i % shape.columns * pitch, i / shape.columns,
                                          entry_width(shape), 1};
        struct area entry = {area.left + place.left, area.top + place.top, place.width, 1};
        pen_write(pen, area_take_left(&entry, 1), STYLE_BOLD, state == GG_PIECE_NEXT ? ">" : "");
        paint_bar(pen, area_take_left(&entry, shape.bar + GAP), grid, i);
        struct style style = state == GG_PIECE_NEXT ? STYLE_BOLD : STYLE_PLAIN;
        pen_write(pen, entry,
                  state == GG_PIECE_LOST || state == GG_PIECE_WAITING ? STYLE_FAINT : style,
                  grid->pieces[i].name);
    }
}

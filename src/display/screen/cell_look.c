#include "display/screen/cell_look.h"

#include "display/screen/piece_list.h"

#include <string.h>

static bool is_among(const struct gg_point *points, int count, struct gg_point at)
{
    for (int i = 0; i < count && i < GG_MAX_SIDE; i++)
        if (point_is(points[i], at))
            return true;
    return false;
}

static bool aim_covers(const struct gg_aim *aim, struct gg_point at)
{
    return aim && is_among(aim->cells, aim->count, at);
}

enum picking_mark { NOT_MARKED, MAY_START, IS_PICKED, MAY_FOLLOW };

/* Where any move is one cell, most cells would be marked as a start. */
static enum picking_mark picking_mark(const struct cells *cells, struct gg_point at)
{
    if (!cells->cursor)
        return NOT_MARKED;
    const struct picking *picking = &cells->cursor->picking;
    if (!picking->is_next[at.row * cells->grid->columns + at.column])
        return is_among(picking->picked.cells, picking->picked.count, at) ? IS_PICKED : NOT_MARKED;
    if (picking->picked.count > 0)
        return MAY_FOLLOW;
    return picking->goes_further ? MAY_START : NOT_MARKED;
}

/* One that is not legal waits until it is aimed, or it would cover the piece that has just been
   placed. */
const struct picture_aim *cells_preview(const struct cells *cells)
{
    const struct picture_aim *aim =
        cells->cursor ? picture_aim(cells->picture, cells->cursor->pointing) : NULL;
    return aim && aim->aim.count > 1 && (aim->move >= 0 || cells->cursor->is_aimed) ? aim : NULL;
}

static void set_symbol(struct cell_look *look, const char *symbol)
{
    snprintf(look->symbol, sizeof look->symbol, "%s", symbol);
}

static enum hue ground_of_square(const struct cells *cells, struct gg_point at, bool has_cursor)
{
    static const enum hue marked[] = {
        [MAY_START] = HUE_MOSS, [IS_PICKED] = HUE_CREAM, [MAY_FOLLOW] = HUE_LIME};
    enum picking_mark mark = picking_mark(cells, at);
    bool has_dark = grid_layout_has_dark(&cells->grid->layout);
    bool is_aimed_at = has_cursor && cells->cursor && cells->cursor->is_aimed;
    gg_color own = picture_square(cells->grid, at.column, at.row);
    if ((has_dark || own) && is_aimed_at && !cells->is_ruled && mark != IS_PICKED)
        return own ? HUE_HAZE : HUE_FLAME;
    if (mark == NOT_MARKED && own)
        return pen_color_hue(own);
    if (mark != NOT_MARKED || !has_dark)
        return marked[mark];
    return picture_is_dark(cells->grid, at.column, at.row) ? HUE_DARK_SQUARE : HUE_LIGHT_SQUARE;
}

/* A stone or a tile of some size can carry its mark itself. */
static bool has_pip(const struct cells *cells, const struct picture_cell *cell)
{
    bool is_rich = cells->grid->squares[0] && cells->pen->color && cells->pen->unicode &&
                   (cells->map.cell.height > 1 || cells->grid->ground == GG_GROUND_CROSSINGS);
    return is_rich && cell->tone != GG_TONE_EMPTY &&
           (cell->figure == GG_FIGURE_STONE ||
            (cell->figure == GG_FIGURE_TILE && cells_have_frame(cells)));
}

/* Among eight colours, a board's two may come out alike. */
static bool shows_squares(const struct cells *cells, const struct cell_look *look)
{
    const gg_color *squares = cells->grid->squares;
    if (look->ground == HUE_OWN || !cells->pen->color)
        return false;
    return !squares[0] || look->figure != GG_FIGURE_SYMBOL ||
           !pen_shows_alike(pen_color_hue(squares[0]), pen_color_hue(squares[1]));
}

static void look_on_plain(const struct cells *cells, const struct picture_cell *cell,
                          struct gg_point at, struct cell_look *look)
{
    enum hue hue = pen_tone_hue(cell->tone, cell->color);
    look->ground = ground_of_square(cells, at, look->has_cursor);
    look->style =
        (struct style){hue, look->ground, cell->tone == GG_TONE_EMPTY ? A_NORMAL : A_BOLD};
    if (hue == HUE_OWN && look->ground != HUE_OWN)
        look->style = pen_over(look->ground);
    look->figure_hue = hue == HUE_OWN ? HUE_ACCENT : hue;
    if (look->figure == GG_FIGURE_TILE && cells->pen->color) {
        look->style = pen_over(look->figure_hue = hue == HUE_OWN ? HUE_CREAM : hue);
        look->ground = cells_have_frame(cells) ? look->ground : look->figure_hue;
    }
    /* Without lines or colours, dots lead the eye along rows and columns. */
    if (strcmp(look->symbol, " ") == 0 && !shows_squares(cells, look) &&
        picture_has_dot(cells->grid, at.column, at.row, !cells->is_ruled))
        set_symbol(look, pen_either(cells->pen, "·", "."));
    if (!(cell->marks & GG_MARK_WINNING))
        return;
    look->style = pen_highlight(cells->pen, look->figure_hue);
    look->ground = has_pip(cells, cell) ? look->ground : HUE_CREAM;
}

/* Where colours tell whose a stone is, it needs no letter. Without them, X and O are told apart
   better by their own shapes, and a hole is left out. */
static void look_as_stone(const struct cells *cells, const struct picture_cell *cell,
                          struct cell_look *look)
{
    const char *plain = cells->map.cell.height == 1 ? "●" : "";
    if (cells->pen->color && cells->pen->unicode)
        set_symbol(look, look->figure == GG_FIGURE_CROWN ? "♛" : plain);
    /* A stone leaves a rim of its square, if there are dots to spare. */
    look->figure = cells->map.cell.height > 3 ? GG_FIGURE_STONE : GG_FIGURE_DISC;
    if (cells->pen->color)
        return;
    if (cell->tone == GG_TONE_EMPTY)
        look->figure = GG_FIGURE_SYMBOL;
    if (strcmp(cell->symbol, "X") == 0 || strcmp(cell->symbol, "O") == 0)
        look->figure = *cell->symbol == 'X' ? GG_FIGURE_CROSS : GG_FIGURE_RING;
}

/* Water is chequered, which leads the eye as lines would. */
static void look_on_water(const struct cells *cells, const struct picture_cell *cell,
                          struct gg_point at, struct cell_look *look)
{
    look->ground = (at.column + at.row) % 2 ? HUE_DEEP_WATER : HUE_WATER;
    if (look->has_cursor && cells->cursor && cells->cursor->is_aimed && !cells_preview(cells))
        look->ground = HUE_FLAME;
    look->style = pen_over(look->ground);
    look->figure_hue = look->style.ink;
    enum hue hull = cell->piece ? piece_hue(cells->grid, cell->piece - 1) : HUE_OWN;
    if (cell->is_shaded) {
        look->style = (struct style){HUE_WAVE, look->ground = HUE_SHADE};
    } else if (hull == HUE_WRECK) {
        look->style = (struct style){HUE_RED, hull, A_BOLD};
    } else if (cell->tone == GG_TONE_ALARM) {
        look->style = pen_over(HUE_FIRE);
    } else if (hull != HUE_OWN) {
        look->style = (struct style){HUE_BLACK, hull, cells->pen->color ? A_NORMAL : A_BOLD};
        if (cells->pen->color) /* which tells the ships apart */
            set_symbol(look, "");
    } else if (cell->tone == GG_TONE_HINT) {
        look->style = (struct style){HUE_BLACK, look->figure_hue = HUE_LILAC, A_BOLD};
    } else if (cell->tone == GG_TONE_EMPTY) {
        look->style = (struct style){cells->pen->color ? HUE_WAVE : HUE_GREY, look->ground};
        set_symbol(look, "~");
    }
}

static bool is_advised(const struct cells *cells, struct gg_point at)
{
    return (picture_cell(cells->grid, at.column, at.row)->marks & MARK_BETTER) ||
           (cells->grid == picture_active_grid(cells->picture) &&
            aim_covers(cells->picture->advice, at));
}

static const char *brackets_of(const struct cells *cells, struct gg_point at, bool has_cursor)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    if (is_advised(cells, at))
        return "<>";
    if (cell->marks & GG_MARK_WINNING)
        return "**";
    if (has_cursor && cells->map.cell.height == 1)
        return "[]";
    if (picking_mark(cells, at) == IS_PICKED)
        return "{}";
    if (picking_mark(cells, at) == MAY_FOLLOW && cell->tone != GG_TONE_EMPTY)
        return "++";
    if (cell->marks & GG_MARK_LAST)
        return "()";
    return cell->marks & GG_MARK_CHANGED ? "''" : NULL;
}

/* The ground that stands for the cell's mark; HUE_OWN if it needs none. */
static enum hue marked_ground(const struct cells *cells, const struct cell_look *look,
                              struct gg_point at)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    bool has_no_frame = cells->map.cell.height == 1 || cells->grid->ground == GG_GROUND_CROSSINGS;
    if (is_advised(cells, at))
        return HUE_LIME;
    if (look->has_cursor && has_no_frame)
        return cells->cursor->is_aimed && !cells->grid->squares[0] ? HUE_FLAME : HUE_HAZE;
    if (picking_mark(cells, at) == IS_PICKED || picking_mark(cells, at) == MAY_FOLLOW)
        return picking_mark(cells, at) == IS_PICKED ? HUE_CREAM : HUE_LIME;
    if (look->pip & (GG_MARK_LAST | GG_MARK_WINNING) && cells->map.cell.height == 1)
        return look->pip & GG_MARK_WINNING ? HUE_LIME : pen_mix(HUE_FIRE, look->ground);
    if (!(cell->marks & GG_MARK_LAST) || (cell->marks & GG_MARK_WINNING) || look->pip ||
        look->ground == HUE_FLAME)
        return HUE_OWN;
    if (look->ground != HUE_OWN)
        return pen_mix(cells->grid->ground == GG_GROUND_WATER ? HUE_WAVE : HUE_GOLD, look->ground);
    return cells->map.cell.height == 1 ? HUE_CREAM : HUE_OWN;
}

/* A cell that its content fills, as a tile does, keeps that colour for the last move, which then
   gets a pip or a line. */
static void mark_in_color(const struct cells *cells, struct gg_point at, struct cell_look *look)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    enum hue ground = marked_ground(cells, look, at);
    bool is_small = cells->map.cell.height == 1;
    if (ground == HUE_LIME && cells_have_frame(cells) && cell->tone == GG_TONE_EMPTY &&
        cell->figure != GG_FIGURE_SYMBOL) {
        look->figure_hue = ground; /* the hole, since the frame is only on two of its sides */
        return;
    }
    if (ground == HUE_LIME && !is_small && cell->piece) { /* whose hull would hide the ground */
        look->figure = GG_FIGURE_DISC;
        look->style = pen_over(look->figure_hue = ground);
        return;
    }
    bool is_filled = is_small ? look->style.paper != look->ground || cell->figure == GG_FIGURE_TILE
                              : cell->figure == GG_FIGURE_TILE;
    if (is_filled && !look->has_cursor && !is_advised(cells, at) &&
        picking_mark(cells, at) < IS_PICKED)
        ground = HUE_OWN;
    look->is_marked = ground != HUE_OWN;
    if (ground == HUE_OWN) {
        unsigned marks = cell->marks & (GG_MARK_LAST | GG_MARK_CHANGED);
        look->style.attributes |= is_small && marks ? A_UNDERLINE : A_NORMAL;
        look->pip |= is_small || (cell->marks & GG_MARK_WINNING) ? 0 : marks;
        return;
    }
    bool keeps_ink = cell->tone >= GG_TONE_SEAT && !is_filled && !(cell->marks & GG_MARK_WINNING) &&
                     !pen_shows_alike(look->style.ink, ground);
    if (is_small || is_filled || look->style.paper == look->ground)
        look->style =
            keeps_ink ? (struct style){look->style.ink, ground, A_BOLD} : pen_over(ground);
    look->ground = ground;
}

struct cell_look cell_look(const struct cells *cells, struct gg_point at)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    const struct cursor *cursor = cells->cursor;
    struct cell_look look = {
        .figure = cell->figure,
        .pip = has_pip(cells, cell) ? cell->marks & ~(unsigned)MARK_BETTER : 0,
        .has_cursor = cursor && point_is(cursor->pointing.at, at),
    };
    set_symbol(&look, pen_symbol(cells->pen, cell, (char[GG_NAME_SIZE]){0}));
    look.brackets = cells->pen->color ? NULL : brackets_of(cells, at, look.has_cursor);
    look.is_marked = look.brackets != NULL;
    if (cell->heat > 0)
        look.style = (struct style){HUE_BLACK, look.ground = (enum hue)(HUE_HEAT + cell->heat - 1)};
    else if (cells->grid->ground == GG_GROUND_WATER)
        look_on_water(cells, cell, at, &look);
    else
        look_on_plain(cells, cell, at, &look);
    if (look.figure == GG_FIGURE_STONE || look.figure == GG_FIGURE_CROWN)
        look_as_stone(cells, cell, &look);
    if (look.figure == GG_FIGURE_TILE && !cells_have_frame(cells))
        look.figure = GG_FIGURE_SYMBOL; /* its ground is all there is to it */
    if (picking_mark(cells, at) == MAY_FOLLOW && cell->tone == GG_TONE_EMPTY) {
        look.style = cells->pen->color ? pen_over(look.ground) : STYLE_BOLD;
        set_symbol(&look, "+");
    }
    if (cells->pen->color)
        mark_in_color(cells, at, &look);
    const struct picture_aim *preview = cells_preview(cells);
    if (preview && aim_covers(&preview->aim, at)) {
        look.style = (struct style){HUE_BLACK, preview_hue(preview),
                                    cells->pen->color ? A_NORMAL : A_REVERSE};
        look.figure = GG_FIGURE_SYMBOL;
        set_symbol(&look, preview->move >= 0 ? "+" : "!");
    }
    return look;
}

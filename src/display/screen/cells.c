#include "display/screen/cells.h"

#include "base/characters.h"
#include "display/screen/piece_list.h"
#include "display/screen/raster.h"

#include <stdlib.h>
#include <string.h>

/* ---- What a cell shows, whatever its size ---- */

struct cell_look {
    enum hue ground;    /* under pieces and figures */
    struct style style; /* of the symbol; its paper fills a small cell */
    enum gg_figure figure;
    enum hue figure_hue;
    const char *brackets; /* two characters, or NULL */
    bool has_cursor;
    char symbol[GG_NAME_SIZE];
};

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

/* The move that is pointed at, if it covers several cells; otherwise NULL. One that is not legal
 * waits until it is aimed, or it would cover the piece that has just been placed. */
static const struct picture_aim *cells_preview(const struct cells *cells)
{
    const struct picture_aim *aim =
        cells->cursor ? picture_aim(cells->picture, cells->cursor->pointing) : NULL;
    return aim && aim->aim.count > 1 && (aim->move >= 0 || cells->cursor->is_aimed) ? aim : NULL;
}

static enum hue preview_hue(const struct picture_aim *preview)
{
    return preview->move >= 0 ? HUE_LIME : HUE_FIRE;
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
    if (has_dark && is_aimed_at && !cells->is_ruled && mark != IS_PICKED)
        return HUE_FLAME;
    if (mark != NOT_MARKED || !has_dark)
        return marked[mark];
    return picture_is_dark(cells->grid, at.column, at.row) ? HUE_DARK_SQUARE : HUE_LIGHT_SQUARE;
}

static void look_on_plain(const struct cells *cells, const struct picture_cell *cell,
                          struct gg_point at, struct cell_look *look)
{
    enum hue hue = pen_tone_hue(cell->tone);
    look->ground = ground_of_square(cells, at, look->has_cursor);
    look->style =
        (struct style){hue, look->ground, cell->tone == GG_TONE_EMPTY ? A_NORMAL : A_BOLD};
    if (hue == HUE_OWN && look->ground != HUE_OWN)
        look->style = pen_over(look->ground);
    look->figure_hue = hue == HUE_OWN ? HUE_ACCENT : hue;
    if (look->figure == GG_FIGURE_TILE && cells->pen->color)
        look->style = pen_over(look->ground = hue == HUE_OWN ? HUE_CREAM : hue);
    /* Without lines or colours, dots lead the eye along rows and columns. */
    if (strcmp(look->symbol, " ") == 0 && (look->ground == HUE_OWN || !cells->pen->color) &&
        picture_has_dot(cells->grid, at.column, at.row, !cells->is_ruled))
        set_symbol(look, pen_either(cells->pen, "·", "."));
    if (!(cell->marks & GG_MARK_WINNING))
        return;
    look->style = pen_highlight(cells->pen, look->figure_hue);
    look->ground = HUE_CREAM;
}

/* Where colours tell whose a stone is, it needs no letter. */
static void look_as_stone(const struct cells *cells, struct cell_look *look)
{
    const char *plain = cells->map.cell.height == 1 ? "●" : "";
    if (cells->pen->color && cells->pen->unicode)
        set_symbol(look, look->figure == GG_FIGURE_CROWN ? "♛" : plain);
    /* A stone leaves a rim of its square, if there are dots to spare. */
    look->figure = cells->map.cell.height > 3 ? GG_FIGURE_STONE : GG_FIGURE_DISC;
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
    } else if (cell->tone == GG_TONE_HINT) {
        look->style = (struct style){HUE_BLACK, look->figure_hue = HUE_LILAC, A_BOLD};
    } else if (cell->tone == GG_TONE_EMPTY) {
        look->style = (struct style){cells->pen->color ? HUE_WAVE : HUE_GREY, look->ground};
        set_symbol(look, "~");
    }
}

static const char *brackets_of(const struct cells *cells, struct gg_point at, bool has_cursor)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    unsigned marks = cell->marks;
    if (cells->grid == picture_active_grid(cells->picture) &&
        aim_covers(cells->picture->advice, at))
        return "<>";
    if (marks & GG_MARK_WINNING)
        return "**";
    if (has_cursor && cells->map.cell.height == 1)
        return "[]";
    if (picking_mark(cells, at) == IS_PICKED)
        return "{}";
    if (picking_mark(cells, at) == MAY_FOLLOW && cell->tone != GG_TONE_EMPTY)
        return "++";
    return marks & GG_MARK_LAST ? "()" : NULL;
}

static struct cell_look cell_look(const struct cells *cells, struct gg_point at)
{
    const struct picture_cell *cell = picture_cell(cells->grid, at.column, at.row);
    const struct cursor *cursor = cells->cursor;
    struct cell_look look = {
        .figure = cell->figure,
        .has_cursor = cursor && point_is(cursor->pointing.at, at),
    };
    set_symbol(&look, pen_symbol(cells->pen, cell, (char[GG_NAME_SIZE]){0}));
    look.brackets = brackets_of(cells, at, look.has_cursor);
    if (cell->heat > 0)
        look.style = (struct style){HUE_BLACK, look.ground = (enum hue)(HUE_HEAT + cell->heat - 1)};
    else if (cells->grid->ground == GG_GROUND_WATER)
        look_on_water(cells, cell, at, &look);
    else
        look_on_plain(cells, cell, at, &look);
    if (look.figure == GG_FIGURE_STONE || look.figure == GG_FIGURE_CROWN)
        look_as_stone(cells, &look);
    if (look.figure == GG_FIGURE_TILE)
        look.figure = GG_FIGURE_SYMBOL; /* its ground is all there is to it */
    if (picking_mark(cells, at) == MAY_FOLLOW && cell->tone == GG_TONE_EMPTY) {
        look.style = cells->pen->color ? pen_over(look.ground) : STYLE_BOLD;
        set_symbol(&look, "+");
    }
    const struct picture_aim *preview = cells_preview(cells);
    if (preview && aim_covers(&preview->aim, at)) {
        look.style = (struct style){HUE_BLACK, preview_hue(preview),
                                    cells->pen->color ? A_NORMAL : A_REVERSE};
        look.figure = GG_FIGURE_SYMBOL;
        set_symbol(&look, preview->move >= 0 ? "+" : "!");
    }
    return look;
}

/* ---- Painting cells ---- */

static struct gg_point point_of(const struct cells *cells, int index)
{
    return (struct gg_point){index % cells->grid->columns, index / cells->grid->columns};
}

static int count_cells(const struct cells *cells)
{
    return cells->grid->columns * cells->grid->rows;
}

/* ---- Cells of one row: a symbol between brackets ---- */

static struct style small_style(const struct cells *cells, const struct cell_look *look)
{
    if (look->has_cursor && cells->cursor->is_aimed && !cells_preview(cells))
        return (struct style){HUE_BLACK, HUE_FLAME, cells->pen->color ? A_NORMAL : A_REVERSE};
    return look->style;
}

static void paint_small_cell(const struct cells *cells, struct area area,
                             const struct cell_look *look)
{
    struct style style = small_style(cells, look);
    area.width = cells->picture->symbol_width + 2;
    pen_fill(cells->pen, area, style, " ");
    struct area inside = {area.left + 1, area.top, area.width - 2, 1};
    if (cells->grid->layout.cell_width > 1)
        inside = area_centre(inside, (struct extent){characters_width(look->symbol), 1});
    pen_write(cells->pen, inside, style, look->symbol);
    if (style.ink == HUE_GREY || style.ink == HUE_WAVE)
        style = (struct style){style.paper == HUE_OWN ? HUE_OWN : HUE_WHITE, style.paper, A_BOLD};
    for (int side = 0; look->brackets && side < 2; side++)
        pen_put(cells->pen, area.left + side * (area.width - 1), area.top, style,
                (const char[]){look->brackets[side], '\0'});
}

/* Neighbours may share a column, so brackets come after the rest, and the cursor's come last. */
static void paint_small(const struct cells *cells, const struct cell_look *looks)
{
    for (int pass = 0; pass < 3; pass++)
        for (int i = 0; i < count_cells(cells); i++)
            if (pass == (looks[i].has_cursor ? 2 : looks[i].brackets != NULL))
                paint_small_cell(cells, cell_map_area(cells->map, point_of(cells, i)), &looks[i]);
}

/* ---- Larger cells: hulls and figures, with text on top ---- */

static void draw_hulls(const struct cells *cells, struct raster *raster)
{
    for (int i = 0; i < cells->grid->piece_count; i++) {
        const struct gg_piece *piece = &cells->grid->pieces[i];
        const char *letter = piece->symbol ? piece->symbol : "=";
        if (piece->is_shown)
            figure_draw_hull(raster, cell_map_area(cells->map, piece->from),
                             cell_map_area(cells->map, piece->to), piece_hue(cells->grid, i),
                             *(piece->state == GG_PIECE_LOST ? "#" : letter));
    }
}

static bool is_straight(const struct gg_aim *aim, struct gg_point end)
{
    int across = abs(end.column - aim->cells[0].column);
    int down = abs(end.row - aim->cells[0].row);
    return larger(across, down) == aim->count - 1 && (across == down || smaller(across, down) == 0);
}

static void draw_preview(const struct cells *cells, struct raster *raster,
                         const struct picture_aim *preview)
{
    const struct gg_aim *aim = &preview->aim;
    int count = smaller(aim->count, GG_MAX_SIDE);
    if (is_straight(aim, aim->cells[count - 1])) {
        figure_draw_hull(raster, cell_map_area(cells->map, aim->cells[0]),
                         cell_map_area(cells->map, aim->cells[count - 1]), preview_hue(preview),
                         preview->move >= 0 ? '+' : '!');
        return;
    }
    for (int i = 0; i < count; i++)
        raster_fill(raster, cell_map_area(cells->map, aim->cells[i]), preview_hue(preview));
}

/* Some figures on water are too fine for two rows, or for letters. Such a cell has its symbol. */
static bool has_figure(const struct cells *cells, const struct raster *raster,
                       const struct cell_look *look)
{
    if (look->figure == GG_FIGURE_SPLASH)
        return raster->has_half_blocks;
    return look->figure != GG_FIGURE_SYMBOL &&
           (cells->map.cell.height > 2 || cells->grid->ground != GG_GROUND_WATER);
}

static void draw_figure(const struct cells *cells, struct raster *raster, struct area area,
                        const struct cell_look *look)
{
    bool is_ascii = (unsigned char)*look->symbol < 0x80;
    if (has_figure(cells, raster, look))
        figure_draw(raster, area, look->figure, look->figure_hue, *(is_ascii ? look->symbol : "#"));
    else if (look->figure != GG_FIGURE_SYMBOL && look->style.paper != look->ground &&
             cells->pen->color)
        raster_fill(raster, area_centre(area, (struct extent){4, 2}), look->style.paper);
}

/* Text takes the colour of what is under it, and ink that can be read on that. */
static struct style style_over(const struct cells *cells, const struct raster *raster, int x, int y,
                               struct style style)
{
    enum hue paper = raster_paper(raster, x, y);
    if (!cells->pen->color)
        return (struct style){
            style.ink, HUE_OWN,
            paper != HUE_OWN && raster->has_half_blocks ? A_REVERSE : style.attributes & A_BOLD};
    if (paper != style.paper && paper != HUE_OWN)
        style = pen_over(paper);
    style.paper = paper;
    style.attributes &= A_BOLD;
    return style;
}

static void put_over(const struct cells *cells, const struct raster *raster, int x, int y,
                     struct style style, const char *character)
{
    pen_put(cells->pen, x, y, style_over(cells, raster, x, y, style), character);
}

/* The cursor's corners, which are bolder once it is aimed. */
static void paint_cursor(const struct cells *cells, const struct raster *raster, struct area area)
{
    static const char *const corners[2][4] = {{"┌", "┐", "└", "┘"}, {"┏", "┓", "┗", "┛"}};
    bool is_aimed = cells->cursor->is_aimed;
    for (int i = 0; i < 4; i++) {
        int x = area.left + i % 2 * (area.width - 1);
        int y = area.top + i / 2 * (area.height - 1);
        put_over(cells, raster, x, y, STYLE_BOLD,
                 pen_either(cells->pen, corners[is_aimed][i], i % 2 ? "]" : "["));
    }
}

/* In two rows, four characters make a cross that is in the middle of its cell. */
static void paint_thin_cross(const struct cells *cells, const struct raster *raster,
                             struct area area, struct style style)
{
    static const char *const quarters[] = {"╲", "╱", "╱", "╲"};
    for (int i = 0; i < 4; i++)
        put_over(cells, raster, area.left + area.width / 2 - 1 + i % 2, area.top + i / 2, style,
                 quarters[i]);
}

/* Of half blocks, a disc of two rows would look like a plus. Quarter blocks round it off. */
static void round_small_disc(const struct cells *cells, struct area area,
                             const struct cell_look *look)
{
    static const char *const corners[] = {"▟", "▙", "▜", "▛"};
    struct area disc = area_centre(area, (struct extent){4, 2});
    for (int i = 0; i < 4; i++)
        pen_put(cells->pen, disc.left + i % 2 * 3, disc.top + i / 2,
                (struct style){look->figure_hue, look->ground}, corners[i]);
}

static void paint_large_text(const struct cells *cells, const struct raster *raster,
                             struct area area, const struct cell_look *look)
{
    struct area middle = area_centre(area, (struct extent){characters_width(look->symbol), 1});
    bool is_depicted = figure_depicts(look->figure, look->symbol, area.height);
    if (look->figure == GG_FIGURE_DISC && area.height == 2 && raster->has_half_blocks &&
        has_figure(cells, raster, look))
        round_small_disc(cells, area, look);
    if (is_depicted && look->figure == GG_FIGURE_BURST && cells->pen->unicode && area.height == 2)
        paint_thin_cross(cells, raster, area, look->style);
    else if (!is_depicted || !has_figure(cells, raster, look))
        pen_write(cells->pen, middle,
                  style_over(cells, raster, middle.left, middle.top, look->style), look->symbol);
    bool has_corners = look->has_cursor && !cells->is_ruled && !cells_preview(cells);
    if (has_corners)
        paint_cursor(cells, raster, area);
    /* In two rows the cursor's corners take the edges. */
    int inset = has_corners && area.height == 2 && area.width > 4;
    for (int side = 0; look->brackets && side < 2; side++)
        put_over(cells, raster, side ? area.left + area.width - 1 - inset : area.left + inset,
                 middle.top, STYLE_BOLD, (const char[]){look->brackets[side], '\0'});
}

static void paint_large(const struct cells *cells, const struct cell_look *looks)
{
    struct pen *pen = cells->pen;
    bool needs_letters = !pen->color && cells->grid->ground == GG_GROUND_WATER;
    struct raster raster = raster_open(cells->map.area, pen->unicode && !needs_letters);
    for (int i = 0; pen->color && i < count_cells(cells); i++)
        raster_fill(&raster, cell_map_area(cells->map, point_of(cells, i)), looks[i].ground);
    draw_hulls(cells, &raster);
    for (int i = 0; i < count_cells(cells); i++)
        draw_figure(cells, &raster, cell_map_area(cells->map, point_of(cells, i)), &looks[i]);
    if (cells_preview(cells))
        draw_preview(cells, &raster, cells_preview(cells));
    raster_show(&raster, pen);
    for (int i = 0; i < count_cells(cells); i++)
        paint_large_text(cells, &raster, cell_map_area(cells->map, point_of(cells, i)), &looks[i]);
    raster_free(&raster);
}

void cells_paint(const struct cells *cells)
{
    struct cell_look *looks = allocate((size_t)count_cells(cells), sizeof *looks);
    for (int i = 0; i < count_cells(cells); i++)
        looks[i] = cell_look(cells, point_of(cells, i));
    (cells->map.cell.height == 1 ? paint_small : paint_large)(cells, looks);
    free(looks);
}

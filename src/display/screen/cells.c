#include "display/screen/cells.h"

#include "base/characters.h"
#include "display/screen/crossings.h"
#include "display/screen/figures.h"
#include "display/screen/piece_list.h"

#include <stdlib.h>
#include <string.h>

static struct gg_point point_of(const struct cells *cells, int index)
{
    return (struct gg_point){index % cells->grid->columns, index / cells->grid->columns};
}

static int count_cells(const struct cells *cells)
{
    return cells->grid->columns * cells->grid->rows;
}

/* At both ends of the middle row. They may be NULL. */
static void paint_brackets(struct pen *pen, struct area area, struct style style,
                           const char *brackets)
{
    for (int side = 0; brackets && side < 2; side++)
        pen_put(pen, area.left + side * (area.width - 1), area.top + (area.height - 1) / 2, style,
                (const char[]){brackets[side], '\0'});
}

/* ---- Cells of one row: a symbol between brackets ---- */

static struct style small_style(const struct cells *cells, const struct cell_look *look)
{
    bool is_aimed_at = look->has_cursor && cells->cursor->is_aimed && !cells_preview(cells);
    return is_aimed_at && !cells->pen->color ? (struct style){.attributes = A_REVERSE}
                                             : look->style;
}

static void paint_small_cell(const struct cells *cells, struct gg_point at,
                             const struct cell_look *look)
{
    struct area area = cell_map_area(cells->map, at);
    struct style style = small_style(cells, look);
    area.width = cells->picture->symbol_width + 2;
    pen_fill(cells->pen, area,
             (struct style){style.ink, style.paper, style.attributes & ~A_UNDERLINE}, " ");
    struct area inside = {area.left + 1, area.top, area.width - 2, 1};
    if (cells->grid->layout.cell_width > 1)
        inside = area_centre(inside, (struct extent){characters_width(look->symbol), 1});
    pen_write(cells->pen, inside, style, look->symbol);
    if (style.ink == HUE_GREY || style.ink == HUE_WAVE)
        style = (struct style){style.paper == HUE_OWN ? HUE_OWN : HUE_WHITE, style.paper, A_BOLD};
    paint_brackets(cells->pen, area, style, look->brackets);
}

/* ---- Larger cells: hulls and figures, with text on top ---- */

static void draw_hulls(const struct cells *cells, struct raster *raster)
{
    for (int i = 0; i < cells->grid->piece_count; i++) {
        const struct gg_piece *piece = &cells->grid->pieces[i];
        const char *letter = piece->symbol && !cells->pen->color ? piece->symbol : "=";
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

/* On a chequered board of the game's own colours, discs of three rows would touch. So they leave
   the same gap as in a frame. */
static bool is_set_in_frame(const struct cells *cells, const struct cell_look *look)
{
    bool is_round = look->figure == GG_FIGURE_STONE || look->figure == GG_FIGURE_DISC;
    int rows = cells->map.cell.height;
    if (!cells_have_frame(cells))
        return is_round && rows == 3 && cells->grid->squares[0] && cells->pen->color;
    return look->figure == GG_FIGURE_TILE || (is_round && rows > 2);
}

static void draw_figure(const struct cells *cells, struct raster *raster, struct area area,
                        const struct cell_look *look)
{
    bool is_ascii = (unsigned char)*look->symbol < 0x80;
    if (is_set_in_frame(cells, look))
        figure_draw_in_frame(raster, area,
                             look->figure != GG_FIGURE_TILE && raster->has_half_blocks,
                             look->figure_hue);
    else if (has_figure(cells, raster, look))
        figure_draw(raster, area, look->figure, look->figure_hue, *(is_ascii ? look->symbol : "#"));
    else if (look->figure != GG_FIGURE_SYMBOL && look->style.paper != look->ground &&
             cells->pen->color)
        raster_fill(raster, area_centre(area, (struct extent){4, 2}), look->style.paper);
    if (look->figure == GG_FIGURE_TILE && figure_fits_number(raster, area, look->symbol))
        figure_draw_number(raster, area, look->symbol, look->style.ink);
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

/* On a coloured board, discs of two rows would run into each other. So those without a pip are
   made smaller, with blocks of three quarters. */
static void shrink_small_disc(const struct cells *cells, struct area area,
                              const struct cell_look *look)
{
    static const char *const parts[] = {"▗", "▆", "▆", "▖", "▝", "▂", "▂", "▘"};
    struct area disc = area_centre(area, (struct extent){4, 2});
    struct style style = {look->figure_hue, look->ground};
    for (int i = 0; i < 8; i++)
        pen_put(cells->pen, disc.left + i % 4, disc.top + i / 4,
                i == 5 || i == 6 ? (struct style){style.paper, style.ink} : style, parts[i]);
}

/* Four quarter blocks make a dot that is in the middle of an even number of rows and columns. */
static void paint_centred_pip(const struct cells *cells, struct area area, struct style style)
{
    static const char *const parts[2][4] = {{"▗", "▖", "▝", "▘"}, {"▐", "▌", "▐", "▌"}};
    int is_odd = area.height % 2;
    struct area pip = area_centre(area, (struct extent){2, 2 - is_odd});
    for (int i = 0; i < 2 * pip.height; i++)
        pen_put(cells->pen, pip.left + i % 2, pip.top + i / 2, style, parts[is_odd][i]);
}

/* A tile has its number in the middle, so its pip goes into a corner, as does that of any figure
   but a bare stone. */
static void paint_pip(const struct cells *cells, struct area area, const struct cell_look *look)
{
    struct style style = pen_over(look->figure_hue);
    bool is_last = look->pip & GG_MARK_LAST;
    const char *pip = look->pip & GG_MARK_WINNING ? "★" : is_last ? "●" : "•";
    if (is_last && !cells_have_frame(cells))
        style.ink = HUE_FIRE;
    bool is_solid = look->figure == GG_FIGURE_DISC || look->figure == GG_FIGURE_STONE;
    if (look->figure == GG_FIGURE_TILE)
        pen_put(cells->pen, area.left, area.top, style,
                pen_either(cells->pen, is_last ? "•" : pip, "o"));
    else if (!is_solid || *look->symbol || !cells->pen->unicode)
        pen_put(cells->pen, area.left, area.top,
                (struct style){is_last ? HUE_GOLD : HUE_GREY, look->ground, A_BOLD},
                pen_either(cells->pen, pip, "o"));
    else if (is_set_in_frame(cells, look) || look->pip & GG_MARK_WINNING)
        pen_write(cells->pen, area_centre(area, (struct extent){1, 1}), style, pip);
    else
        paint_centred_pip(cells, area, (struct style){is_last ? HUE_FIRE : style.ink, style.paper});
}

static void paint_large_text(const struct cells *cells, const struct raster *raster,
                             struct area area, const struct cell_look *look)
{
    struct area middle = area_centre(area, (struct extent){characters_width(look->symbol), 1});
    bool is_depicted = look->figure == GG_FIGURE_TILE
                           ? figure_fits_number(raster, area, look->symbol)
                           : figure_depicts(look->figure, look->symbol, area.height);
    if (look->figure == GG_FIGURE_DISC && area.height == 2 && raster->has_half_blocks &&
        has_figure(cells, raster, look))
        (cells->grid->squares[0] && cells->pen->color && !look->pip
             ? shrink_small_disc
             : round_small_disc)(cells, area, look);
    if (is_depicted && look->figure == GG_FIGURE_BURST && cells->pen->unicode && area.height == 2)
        paint_thin_cross(cells, raster, area, look->style);
    else if (!is_depicted || !has_figure(cells, raster, look))
        pen_write(cells->pen, middle,
                  style_over(cells, raster, middle.left, middle.top, look->style), look->symbol);
    if (look->pip)
        paint_pip(cells, area, look);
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

/* ---- Cells on crossings ---- */

static void paint_crossing(const struct cells *cells, struct gg_point at,
                           const struct cell_look *look)
{
    struct area area = cell_map_area(cells->map, at);
    area.width = larger(area.width, cells->picture->symbol_width + 2);
    crossings_paint_cell(cells, at, area, look);
    paint_brackets(cells->pen, area, STYLE_BOLD,
                   look->has_cursor && !cells->pen->color && !look->brackets ? "[]"
                                                                             : look->brackets);
}

/* ---- All cells ---- */

/* Neighbours may share a column, so marked cells come after the rest, and the cursor's last. */
static void paint_one_by_one(const struct cells *cells, const struct cell_look *looks,
                             void (*paint_cell)(const struct cells *, struct gg_point,
                                                const struct cell_look *))
{
    for (int pass = 0; pass < 3; pass++)
        for (int i = 0; i < count_cells(cells); i++)
            if (pass == (looks[i].has_cursor ? 2 : looks[i].is_marked))
                paint_cell(cells, point_of(cells, i), &looks[i]);
}

void cells_paint(const struct cells *cells)
{
    struct cell_look *looks = allocate((size_t)count_cells(cells), sizeof *looks);
    for (int i = 0; i < count_cells(cells); i++)
        looks[i] = cell_look(cells, point_of(cells, i));
    if (cells->grid->ground == GG_GROUND_CROSSINGS)
        paint_one_by_one(cells, looks, paint_crossing);
    else if (cells->map.cell.height == 1)
        paint_one_by_one(cells, looks, paint_small_cell);
    else
        paint_large(cells, looks);
    free(looks);
}

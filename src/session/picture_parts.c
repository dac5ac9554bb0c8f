#include "session/picture_parts.h"

#include "base/cell_path.h"
#include "base/characters.h"
#include "base/i18n.h"
#include "base/unicode.h"
#include "referee/move_reader.h"

#include <string.h>

struct capture {
    union any_canvas canvas;
    struct picture *picture;
    const struct game *game;
    const void *view;
    const char *const *labels;
    struct gg_colors colors; /* of the grid in hand */
};

static void allow_for_width(struct picture *picture, int width)
{
    if (width > picture->symbol_width)
        picture->symbol_width = width;
}

static const char *copy_msgid(const struct capture *capture, const char *msgid)
{
    return pool_keep(&capture->picture->pool,
                     unicode_harmless(i18n_plugin_text(capture->game->plugin->exported, msgid)));
}

static gg_color color_of(const struct capture *capture, int tone)
{
    return tone >= 0 && tone < GG_MAX_TONES ? capture->colors.tones[tone] & WHITE : 0;
}

static enum gg_figure usual_figure(const struct gg_layout *layout, const struct picture_cell *cell)
{
    const char *symbol = cell->symbol;
    int tone = cell->tone;
    if (layout->cell_width > 1 && (tone != GG_TONE_EMPTY || cell->color))
        return GG_FIGURE_TILE;
    if (tone < GG_TONE_SEAT)
        return GG_FIGURE_SYMBOL;
    if (strcmp(symbol, "X") == 0)
        return GG_FIGURE_CROSS;
    return strcmp(symbol, "O") == 0 ? GG_FIGURE_RING : GG_FIGURE_DISC;
}

static struct picture_cell copy_role(const struct capture *capture, const struct gg_role *role,
                                     const struct gg_layout *layout, enum gg_figure figure)
{
    const char code[] = {role->code, '\0'};
    const char *symbol =
        pool_keep(&capture->picture->pool, unicode_harmless(role->symbol ? role->symbol : code));
    allow_for_width(capture->picture, characters_width(symbol));
    const char *word = copy_msgid(capture, role->word);
    struct picture_cell cell = {symbol, *word ? word : symbol, role->code, role->tone,
                                color_of(capture, role->tone)};
    cell.figure = figure == GG_FIGURE_USUAL ? usual_figure(layout, &cell) : figure;
    return cell;
}

static void copy_colors(struct capture *capture, const char *name, struct picture_grid *grid)
{
    const struct game *game = capture->game;
    struct gg_colors *colors = &capture->colors;
    *colors = (struct gg_colors){0};
    if (game->painter && name)
        game->painter->paint(game->rules, capture->view, name, colors);
    grid->squares[0] = colors->squares[0] & WHITE;
    gg_color second = colors->squares[1] & WHITE;
    grid->squares[1] = grid->squares[0] && second ? second : grid->squares[0];
    for (int edge = 0; edge < GG_EDGES; edge++)
        if (colors->edges[edge])
            grid->edges[edge] =
                copy_role(capture, colors->edges[edge], &grid->layout, GG_FIGURE_SYMBOL);
    for (int seat = 0; grid == capture->picture->grids && seat < game->seats; seat++)
        capture->picture->seats[seat].color = color_of(capture, GG_TONE_SEAT + seat);
}

static const char *copy_title(const struct capture *capture, const struct gg_grid *grid)
{
    struct pool *pool = &capture->picture->pool;
    const char *title = i18n_plugin_text(capture->game->plugin->exported, grid->title);
    if (grid->owner >= 0 && grid->owner < capture->game->seats && *title)
        /* TRANSLATORS: a grid's title, then the player whom it belongs to. */
        title = pool_printf(pool, _("%s (%s)"), title, capture->labels[grid->owner]);
    return pool_keep(pool, unicode_harmless(title));
}

/* Notes on each cell from one end to the other that the piece lies there. */
static void lay_piece(const struct picture_grid *grid, const struct gg_piece *piece, int index)
{
    struct gg_point at = piece->from;
    for (;;) {
        picture_cell(grid, at.column, at.row)->piece = 1 + index;
        if (point_is(at, piece->to))
            return;
        at.column += (piece->to.column > at.column) - (piece->to.column < at.column);
        at.row += (piece->to.row > at.row) - (piece->to.row < at.row);
    }
}

static void copy_pieces(const struct capture *capture, const struct gg_scene *scene,
                        struct picture_grid *grid)
{
    struct pool *pool = &capture->picture->pool;
    struct gg_piece *pieces = pool_allocate(pool, GG_MAX_SIDE, sizeof *pieces);
    grid->pieces = pieces;
    for (int i = 0; i < scene->piece_count && i < GG_MAX_SIDE; i++) {
        struct gg_piece piece = scene->pieces[i];
        if (piece.length < 1 || piece.length > GG_MAX_SIDE)
            continue;
        piece.name = copy_msgid(capture, piece.name);
        piece.word = copy_msgid(capture, piece.word);
        piece.symbol = piece.symbol && *piece.symbol > ' ' && *piece.symbol <= '~'
                           ? pool_copy(pool, piece.symbol, 1)
                           : NULL;
        piece.is_shown = piece.is_shown &&
                         point_is_on_grid(piece.from, grid->columns, grid->rows) &&
                         point_is_on_grid(piece.to, grid->columns, grid->rows);
        if (piece.is_shown)
            lay_piece(grid, &piece, grid->piece_count);
        pieces[grid->piece_count++] = piece;
    }
}

static void copy_cells(const struct capture *capture, const struct gg_scene *scene,
                       struct picture_grid *grid)
{
    size_t count = (size_t)grid->columns * (size_t)grid->rows;
    struct picture_cell by_role[UINT8_MAX + 1] = {0};
    grid->cells = pool_allocate(&capture->picture->pool, count, sizeof *grid->cells);
    for (size_t i = 0; i < count; i++) {
        uint8_t role = scene->grid.cells[i].role;
        if (!by_role[role].symbol)
            by_role[role] = copy_role(capture, &scene->grid.roles[role], &grid->layout,
                                      scene->figures ? scene->figures[role] : GG_FIGURE_USUAL);
        grid->cells[i] = by_role[role];
        grid->cells[i].marks = scene->grid.cells[i].marks & ~(unsigned)MARK_BETTER;
    }
}

static void allow_for_layout(struct picture *picture, const struct picture_grid *grid)
{
    allow_for_width(picture, grid->layout.cell_width);
    if (!grid->layout.has_no_labels)
        allow_for_width(picture,
                        grid_layout_label_width(grid->layout.column_labels, grid->columns));
}

static void copy_scene(struct gg_scene_canvas *canvas, const struct gg_scene *scene)
{
    struct capture *capture = (struct capture *)canvas;
    struct picture *picture = capture->picture;
    const struct gg_grid *grid = &scene->grid;
    if (picture->grid_count == GG_MAX_GRIDS || !game_grid_fits(grid))
        return;
    struct picture_grid *copy = &picture->grids[picture->grid_count++];
    *copy = (struct picture_grid){copy_title(capture, grid), grid->active, grid->columns,
                                  grid->rows, .ground = scene->ground};
    game_lay_out(capture->game, capture->view, grid, &copy->layout);
    allow_for_layout(picture, copy);
    copy_colors(capture, grid->name, copy);
    copy_cells(capture, scene, copy);
    if (scene->piece_count > 0)
        copy_pieces(capture, scene, copy);
}

static void copy_grid(struct gg_canvas *canvas, const struct gg_grid *grid)
{
    copy_scene((struct gg_scene_canvas *)canvas, &(struct gg_scene){*grid});
}

void picture_add_grids(struct picture *picture, const struct game *game, const void *view,
                       bool with_scenery, const char *const *names, const char *const *labels)
{
    /* Counting the seats' symbols from the start keeps the grid from widening in mid-game. */
    for (int seat = 0; game->narrator.symbol && seat < game->seats; seat++)
        allow_for_width(picture, characters_width(game->narrator.symbol(game->rules, seat)));
    struct capture capture = {.picture = picture, .game = game, .view = view, .labels = labels};
    if (with_scenery && game->scenery.draw) {
        capture.canvas.rich.scene = copy_scene;
        game->scenery.draw(game->rules, view, &capture.canvas.rich);
    } else {
        capture.canvas.plain.grid = copy_grid;
        game->calls->draw(game->rules, view, &capture.canvas.plain);
    }
    struct gg_text status = {0};
    if (with_scenery && game->scenery.status)
        game->scenery.status(game->rules, view, names, &status);
    else if (game->narrator.status)
        game->narrator.status(game->rules, view, names, &status);
    picture->status = picture_keep_lines(picture, status.data);
}

void picture_offer_shade(struct picture *picture, const struct game *game, const void *view)
{
    if (!game->scenery.shade || picture->grid_count == 0)
        return;
    bool *cells = pool_allocate(&picture->pool, (size_t)GG_MAX_SIDE * GG_MAX_SIDE, sizeof *cells);
    struct gg_text why = {0};
    game->scenery.shade(game->rules, view, cells, &why);
    picture->shade = why.length > 0 ? cells : NULL;
    picture->shade_reason = picture_keep_lines(picture, why.data);
}

/* ---- The legal moves ---- */

static const char *const *name_moves(struct pool *pool, const struct game *game,
                                     const struct gg_turn *turn)
{
    char(*texts)[GG_NAME_SIZE] = pool_allocate(pool, (size_t)turn->count, sizeof *texts);
    const char **names = pool_allocate(pool, (size_t)turn->count, sizeof *names);
    for (int i = 0; i < turn->count; i++)
        names[i] = game_name_move(game, turn, i, texts[i]);
    return names;
}

/* Fills in a zeroed aim, and returns how many turns the cell has. */
static int aim_at(const struct legal_moves *legal, const struct gg_layout *layout,
                  struct gg_point at, int turns, struct gg_aim *aim)
{
    const struct game *game = legal->game;
    if (legal->turn->count == 1 && find_move(legal, "pass") == 0) {
        *aim = (struct gg_aim){.text = "pass"};
        return 1;
    }
    if (game->pointer)
        return game->pointer->aim(game->rules, legal->turn->view, at, turns, aim);
    *aim = (struct gg_aim){"", 1, {at}};
    memcpy(aim->text, layout->column_labels[at.column], GG_LABEL_SIZE);
    if (find_move(legal, aim->text) == GG_NOT_A_MOVE)
        grid_layout_name(layout, at, aim->text);
    return 1;
}

static struct picture_target make_target(struct pool *pool, const struct legal_moves *legal,
                                         const struct gg_layout *layout, struct gg_point at)
{
    int count = aim_at(legal, layout, at, 0, &(struct gg_aim){0});
    if (count < 1 || count > MOST_TURNS)
        count = count < 1 ? 1 : MOST_TURNS;
    struct picture_aim *aims = pool_allocate(pool, (size_t)count, sizeof *aims);
    for (int turns = 0; turns < count; turns++) {
        aim_at(legal, layout, at, turns, &aims[turns].aim);
        aims[turns].move = read_move(legal, aims[turns].aim.text, &(struct gg_text){0});
    }
    return (struct picture_target){count, aims};
}

/* NULL where pointing at one cell makes any move. */
static const struct gg_path *trace_moves(struct pool *pool, const struct legal_moves *legal,
                                         const struct picture_grid *shown)
{
    const struct game *game = legal->game;
    if (game->pointer && !game->tracer)
        return NULL;
    struct active_grid grid = {shown->columns, shown->rows, shown->layout};
    struct gg_path *paths = pool_allocate(pool, (size_t)legal->turn->count, sizeof *paths);
    bool are_needed = game->tracer != NULL;
    for (int i = 0; i < legal->turn->count; i++) {
        trace_move(legal, &grid, i, &paths[i]);
        are_needed |= paths[i].count > 1;
    }
    return are_needed ? paths : NULL;
}

void picture_add_moves(struct picture *picture, const struct game *game, const struct gg_turn *turn)
{
    picture->move_count = turn->count;
    picture->moves = name_moves(&picture->pool, game, turn);
    const struct picture_grid *grid = picture_active_grid(picture);
    if (!grid || game->bindings)
        return;
    struct legal_moves legal = {game, turn, picture->moves};
    int count = grid->columns * grid->rows;
    struct picture_target *targets = pool_allocate(&picture->pool, (size_t)count, sizeof *targets);
    for (int cell = 0; cell < count; cell++)
        targets[cell] = make_target(&picture->pool, &legal, &grid->layout,
                                    (struct gg_point){cell % grid->columns, cell / grid->columns});
    picture->targets = targets;
    picture->paths = trace_moves(&picture->pool, &legal, grid);
}

/* Battleship's grids with water and whole ships. */
#include "common/i18n.h"
#include "drawing.h"
#include "evidence.h"
#include "interfaces.h"
#include "ships.h"

/* After the plain roles come a wreck's, and one for each ship. */
enum { WRECK = ROLE_COUNT, FIRST_SHIP, SCENE_ROLES = FIRST_SHIP + MAX_SHIPS };

static int step_towards(int from, int to)
{
    return (to > from) - (to < from);
}

/* Gives the cells of a ship that is shown its role. Those that are hit keep theirs, until it sinks.
 */
static void mark_ship(struct drawn_side *drawn, const struct gg_piece *piece, int ship)
{
    struct gg_point step = {step_towards(piece->from.column, piece->to.column),
                            step_towards(piece->from.row, piece->to.row)};
    for (int i = 0; i < piece->length; i++) {
        struct gg_point at = point_along(piece->from, step, i);
        struct gg_cell *cell = &drawn->cells[at.row * drawn->grid.columns + at.column];
        if (piece->state == GG_PIECE_LOST)
            cell->role = WRECK;
        else if (cell->role == SHIP)
            cell->role = (uint8_t)(FIRST_SHIP + ship);
    }
}

static void draw_scene(const struct rules *rules, const struct view *view, struct drawn_side *drawn,
                       struct gg_scene_canvas *canvas)
{
    static const enum gg_figure figures[SCENE_ROLES] = {[MISS] = GG_FIGURE_SPLASH,
                                                        [HIT] = GG_FIGURE_BURST,
                                                        [SUNK] = GG_FIGURE_BURST,
                                                        [HINTED] = GG_FIGURE_DISC};
    struct gg_role roles[SCENE_ROLES] = {[WRECK] = {'#', NULL, N_("sunk"), GG_TONE_ALARM}};
    memcpy(roles, drawn->grid.roles, ROLE_COUNT * sizeof *roles);
    struct gg_piece pieces[MAX_SHIPS];
    ships_describe(rules, view, drawn->side, pieces);
    for (int ship = 0; ship < rules->ships; ship++) {
        roles[FIRST_SHIP + ship] =
            (struct gg_role){'S', pieces[ship].symbol, pieces[ship].name, GG_TONE_PLAIN};
        if (pieces[ship].is_shown)
            mark_ship(drawn, &pieces[ship], ship);
    }
    struct gg_scene scene = {drawn->grid, GG_GROUND_WATER, figures, rules->ships, pieces};
    scene.grid.roles = roles;
    canvas->scene(canvas, &scene);
}

/* Until the shooting starts, a player has only its own waters to look at. */
static void draw_scenes(const void *self, const void *block, struct gg_scene_canvas *canvas)
{
    const struct view *view = block;
    struct drawn_side drawn[SIDES];
    int count = draw_sides(self, view, drawn);
    if (view->viewer != GG_NOBODY && battle_is_placing(self, &view->battle))
        count = 1;
    for (int i = 0; i < count; i++)
        draw_scene(self, view, &drawn[i], canvas);
}

static void status(const void *self, const void *block, const char *const *names,
                   struct gg_text *text)
{
    (void)names;
    const struct battle *battle = &((const struct view *)block)->battle;
    int shots = battle->waters[1].shots;
    if (((const struct rules *)self)->seats == 1 && battle->mover != GG_NOBODY)
        gg_say(text, PLURAL("%d shot fired", "%d shots fired", shots), shots);
}

static void shade(const void *self, const void *block, bool *cells, struct gg_text *why)
{
    const struct rules *rules = self;
    const struct battle *battle = &((const struct view *)block)->battle;
    if (battle->mover == GG_NOBODY || battle_is_placing(rules, battle))
        return;
    const struct waters *waters = battle_target(battle);
    struct evidence evidence;
    evidence_gather(&evidence, rules, waters);
    struct bits clear = bits_or(evidence_possible_cells(&evidence), waters->shot);
    for (struct bits board = rules->board; bits_any(board);)
        *cells++ = !bits_has(clear, bits_take(&board));
    gg_say(why, _("No ship can be there."));
}

const struct gg_scenery battleship_scenery = {
    .draw = draw_scenes, .status = status, .shade = shade};

/* Battleship's grids. */
#include "battleship.h"
#include "common/i18n.h"
#include "evidence.h"

/* ---- The plain grids, for bots and the plain display ---- */

enum role { WATER, UNKNOWN, SHIP, MISS, HIT, SUNK, HINTED, ROLE_COUNT };

/* One side's waters, drawn. The grid points to the cells, so it must not move. */
struct drawn_side {
    int side;
    struct gg_grid grid;
    struct gg_cell cells[BOARD_CELLS];
};

static const struct gg_role plain_roles[ROLE_COUNT] = {
    [WATER] = {'.', NULL, N_("water"), GG_TONE_EMPTY},
    [UNKNOWN] = {'.', NULL, N_("unknown"), GG_TONE_EMPTY},
    [SHIP] = {'S', NULL, N_("ship"), GG_TONE_PLAIN},
    [MISS] = {'o', NULL, N_("miss"), GG_TONE_CALM},
    [HIT] = {'X', NULL, N_("hit"), GG_TONE_ALARM},
    [SUNK] = {'#', NULL, N_("sink"), GG_TONE_ALARM},
    [HINTED] = {'?', NULL, N_("hint"), GG_TONE_HINT},
};

static enum role cell_role(const struct view *view, int side, int cell)
{
    const struct waters *waters = &view->battle.waters[side];
    const struct fleet *fleet = &view->fleets[side];
    if (bits_has(waters->hit, cell))
        return waters->sank[cell] && side != view->viewer ? SUNK : HIT;
    if (bits_has(waters->shot, cell))
        return MISS;
    if (fleet->known)
        return bits_has(fleet->cells, cell) ? SHIP : WATER;
    return bits_has(waters->hinted, cell) ? HINTED : UNKNOWN;
}

/* Draws one side's waters under the heading that `grid` holds. */
static void draw_side(const struct rules *rules, const struct view *view, int side,
                      struct gg_grid grid, struct drawn_side *drawn)
{
    const struct battle *battle = &view->battle;
    const struct waters *waters = &battle->waters[side];
    int last = waters->shots ? waters->order[waters->shots - 1] : NO_CELL;
    struct gg_cell *next = drawn->cells;
    for (struct bits board = rules->board; bits_any(board);) {
        int cell = bits_take(&board);
        *next++ =
            (struct gg_cell){(uint8_t)cell_role(view, side, cell), cell == last ? GG_MARK_LAST : 0};
    }
    grid.active = side == (battle_is_placing(rules, battle) ? battle->mover : 1 - battle->mover);
    grid.columns = grid.rows = rules->size;
    grid.roles = plain_roles;
    grid.cells = drawn->cells;
    drawn->side = side;
    drawn->grid = grid;
}

/* Draws the sides that the viewer is shown, in their order, and returns how many. */
static int draw_sides(const struct rules *rules, const struct view *view,
                      struct drawn_side drawn[SIDES])
{
    static const struct gg_grid own = {"own", N_("Your fleet"), .owner = GG_NOBODY};
    static const struct gg_grid target = {"target", N_("Enemy fleet"), .owner = GG_NOBODY};
    static const struct gg_grid watched[SIDES] = {{"fleet1", N_("Fleet"), .owner = 0},
                                                  {"fleet2", N_("Fleet"), .owner = 1}};
    int seat = (int)view->viewer;
    if (rules->seats == 1) {
        draw_side(rules, view, 1, target, &drawn[0]);
    } else if (seat == GG_NOBODY) {
        for (int side = 0; side < SIDES; side++)
            draw_side(rules, view, side, watched[side], &drawn[side]);
    } else {
        draw_side(rules, view, seat, own, &drawn[0]);
        draw_side(rules, view, 1 - seat, target, &drawn[1]);
    }
    return rules->seats;
}

void draw_view(const void *self, const void *block, struct gg_canvas *canvas)
{
    struct drawn_side drawn[SIDES];
    int count = draw_sides(self, block, drawn);
    for (int i = 0; i < count; i++)
        canvas->grid(canvas, &drawn[i].grid);
}

/* ---- Each ship, as far as a view shows it ---- */

const char *ship_name(int length, int earlier)
{
    /* TRANSLATORS: ships of length 1 to 5, and longer. Keep each to 12 columns. */
    const char *const names[] = {_("Dinghy"),
                                 _("Destroyer"),
                                 earlier % 2 ? _("Submarine") : _("Cruiser"),
                                 IN_CONTEXT("ship", "Battleship"),
                                 _("Carrier"),
                                 _("Flagship")};
    enum { NAMED = sizeof names / sizeof *names };
    return names[(length < NAMED ? length : NAMED) - 1];
}

/* How many shots had been fired when the ship sank; more than any, if it is afloat. */
static int time_of_sinking(const struct waters *waters, const struct location *location)
{
    int shot = waters->shots;
    while (shot > 0 && !bits_has(location->cells, waters->order[shot - 1]))
        shot--;
    return bits_within(location->cells, waters->hit) ? shot : BOARD_CELLS + 1;
}

/* How many ships of its length are named before this one. An opponent learns only the length of a
   ship that sinks, and so knows them by the order of sinking, also once they are shown. */
static int count_earlier(const struct rules *rules, const struct view *view, int side, int ship)
{
    const struct fleet *fleet = &view->fleets[side];
    int times[MAX_SHIPS] = {0};
    for (int each = 0;
         fleet->known && side != view->viewer && each < view->battle.waters[side].placed; each++)
        times[each] = time_of_sinking(&view->battle.waters[side],
                                      &rules->locations[fleet->formation.location[each]]);
    int earlier = 0;
    for (int each = 0; each < rules->ships; each++)
        earlier +=
            rules->length[each] == rules->length[ship] &&
            (times[each] != times[ship] && times[each] && times[ship] ? times[each] < times[ship]
                                                                      : each < ship);
    return earlier;
}

static void set_state(struct gg_piece *piece, enum gg_piece_state state)
{
    static const char *const words[] = {
        /* TRANSLATORS: said after a ship's name, as are "to place now", "afloat" and "sunk". */
        [GG_PIECE_WAITING] = N_("not placed"),
        [GG_PIECE_NEXT] = N_("to place now"),
        [GG_PIECE_IN_PLAY] = N_("afloat"),
        [GG_PIECE_LOST] = N_("sunk"),
    };
    piece->state = state;
    piece->word = words[state];
}

static void show_at(struct gg_piece *piece, const struct location *location)
{
    piece->is_shown = true;
    piece->from = cell_point(location->first);
    piece->to = cell_point(location->last);
}

static void describe_known(const struct location *location, struct bits hit, struct gg_piece *piece)
{
    show_at(piece, location);
    set_state(piece, bits_within(location->cells, hit) ? GG_PIECE_LOST : GG_PIECE_IN_PLAY);
    struct bits cells = location->cells;
    for (int i = 0; bits_any(cells); i++)
        piece->damage |= (uint32_t)bits_has(hit, bits_take(&cells)) << i;
}

/* Nobody is told where a wreck lies, so it is shown only if the shots leave it one place. */
static void describe_hidden(const struct rules *rules, const struct candidates *candidates,
                            struct gg_piece *piece)
{
    set_state(piece, candidates->sunk ? GG_PIECE_LOST : GG_PIECE_IN_PLAY);
    if (candidates->sunk && candidates->count == 1)
        show_at(piece, &rules->locations[candidates->locations[0]]);
}

/* Describes each ship of the side's fleet, in the order of placing. */
static void describe_ships(const struct rules *rules, const struct view *view, int side,
                           struct gg_piece pieces[MAX_SHIPS])
{
    /* The ships' letters. I is left out, as it looks like the digit 1. */
    static const char *const letters[MAX_SHIPS] = {"A", "B", "C", "D", "E",
                                                   "F", "G", "H", "J", "K"};
    const struct waters *waters = &view->battle.waters[side];
    const struct fleet *fleet = &view->fleets[side];
    struct evidence evidence;
    if (!fleet->known)
        evidence_gather(&evidence, rules, waters);
    for (int ship = 0; ship < rules->ships; ship++) {
        struct gg_piece *piece = &pieces[ship];
        *piece = (struct gg_piece){
            ship_name(rules->length[ship], count_earlier(rules, view, side, ship)),
            fleet->known ? letters[ship] : NULL, .length = rules->length[ship]};
        if (ship >= waters->placed)
            set_state(piece, ship == waters->placed && side == view->battle.mover
                                 ? GG_PIECE_NEXT
                                 : GG_PIECE_WAITING);
        else if (fleet->known)
            describe_known(&rules->locations[fleet->formation.location[ship]], waters->hit, piece);
        else
            describe_hidden(rules, &evidence.ships[ship], piece);
    }
}

/* ---- The scenery: the same grids with water and whole ships ---- */

/* After the plain roles come a wreck's, and one for each ship. */
enum { WRECK = ROLE_COUNT, FIRST_SHIP, SCENE_ROLES = FIRST_SHIP + MAX_SHIPS };

static int step_towards(int from, int to)
{
    return (to > from) - (to < from);
}

/* Gives the cells of a visible ship that ship's role, or WRECK once it has sunk. Until then, cells
   that were hit keep the role HIT. */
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
    describe_ships(rules, view, drawn->side, pieces);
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

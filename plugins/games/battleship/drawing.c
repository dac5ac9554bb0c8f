#include "drawing.h"

#include "common/i18n.h"

static const struct gg_role roles[ROLE_COUNT] = {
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
    grid.roles = roles;
    grid.cells = drawn->cells;
    drawn->side = side;
    drawn->grid = grid;
}

int draw_sides(const struct rules *rules, const struct view *view, struct drawn_side drawn[SIDES])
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

/* The rules of battleship: placing, shooting, hints and whose turn it is. */
#include "battleship.h"
#include "common/plugin_helpers.h"
#include "fleet.h"

#include <limits.h>

static bool read_ships(struct rules *rules, const struct gg_value *ships, struct gg_text *why)
{
    if (ships->count > MAX_SHIPS) {
        gg_say(why, _("that is too many ships; the most is %d"), MAX_SHIPS);
        return false;
    }
    for (rules->ships = 0; rules->ships < ships->count; rules->ships++) {
        int length = rules->length[rules->ships] = ships->numbers[rules->ships];
        if (length > rules->size) {
            gg_say(why,
                   _("a ship of length %d does not fit a board of size %d; use shorter ships or "
                     "a larger size"),
                   length, rules->size);
            return false;
        }
    }
    return true;
}

static bool build_fleet(struct rules *rules, const struct gg_value *ships, struct gg_text *why)
{
    if (!read_ships(rules, ships, why))
        return false;
    locations_build(rules);
    enum fleet_fit fit = fleet_survey(rules);
    if (fit == FLEET_CANNOT_FIT)
        gg_say(why,
               _("the fleet %s cannot fit a board of size %d; use fewer ships or a larger size"),
               ships->text, rules->size);
    if (fit == FLEET_TOO_TIGHT)
        gg_say(why,
               _("the fleet %s is too tight to fit a board of size %d; use fewer ships or a "
                 "larger size"),
               ships->text, rules->size);
    return fit == FLEET_FITS;
}

static void *open_rules(const struct gg_value *options, int seats, struct gg_shape *shape,
                        struct gg_error *error)
{
    struct rules *rules = calloc(1, sizeof *rules);
    if (!rules)
        return refuse_for_memory(error);
    rules->seats = seats;
    rules->size = options[OPTION_SIZE].number;
    rules->axes = options[OPTION_DIAGONAL].number ? ALL_AXES : STRAIGHT_AXES;
    rules->touch = options[OPTION_TOUCH].number;
    rules->hint_after = options[OPTION_HINT].number;
    rules->turn = (enum turn_rule)options[OPTION_TURN].number;
    rules->board = bits_board(rules->size);
    if (!build_fleet(rules, &options[OPTION_SHIPS], &error->message)) {
        error->option = "ships";
        free(rules);
        return NULL;
    }
    shape->state_size = sizeof(struct state);
    shape->view_size = sizeof(struct view);
    shape->max_moves = MAX_LOCATIONS_A_SHIP;
    return rules;
}

static int give_turn(const struct rules *rules, struct battle *battle, int seat)
{
    bool salvo = rules->turn == TURN_SALVO && rules->seats == SIDES;
    battle->shots_left = (int16_t)(salvo ? battle->waters[seat].afloat : 1);
    return battle->mover = seat;
}

static void hide_fleet(const struct rules *rules, struct state *state)
{
    struct formation formation;
    /* `open` has seen such draws succeed within a million attempts, so this one will. */
    if (!fleet_draw(rules, &state->random, INT_MAX, &formation))
        formation = rules->example;
    state->fleets[1] = fleet_from_formation(rules, &formation);
    state->battle.waters[1].placed = (uint8_t)rules->ships;
}

static int start(const void *self, void *block, int first, uint64_t seed)
{
    const struct rules *rules = self;
    struct state *state = block;
    state->random = seed;
    state->battle.winner = state->battle.last_side = GG_NOBODY;
    for (int side = 0; side < SIDES; side++) {
        state->fleets[side] = (struct fleet){.formation = rules->example, .known = true};
        state->battle.waters[side].afloat = (uint8_t)rules->ships;
        state->battle.waters[side].last_hint = NO_CELL;
    }
    if (rules->seats == 1)
        hide_fleet(rules, state);
    return give_turn(rules, &state->battle, first);
}

static int place(const struct rules *rules, struct state *state, int location)
{
    int seat = state->battle.mover;
    struct waters *waters = &state->battle.waters[seat];
    fleet_place(rules, &state->fleets[seat], waters->placed++, location);
    return waters->placed < rules->ships ? seat : give_turn(rules, &state->battle, 1 - seat);
}

static void take_hit(const struct rules *rules, struct waters *waters, const struct fleet *fleet,
                     int cell)
{
    bits_add(&waters->hit, cell);
    waters->misses = 0;
    for (int ship = 0; ship < rules->ships; ship++) {
        struct bits cells = rules->locations[fleet->formation.location[ship]].cells;
        if (bits_has(cells, cell) && bits_within(cells, waters->hit)) {
            waters->sank[cell] = (uint8_t)rules->length[ship];
            waters->afloat--;
        }
    }
}

static void take_miss(const struct rules *rules, struct waters *waters, const struct fleet *fleet,
                      uint64_t *random)
{
    if (++waters->misses != rules->hint_after)
        return;
    struct bits unhit = bits_without(fleet->cells, waters->hit);
    struct bits fresh = bits_without(unhit, waters->hinted);
    waters->last_hint = bits_pick(bits_any(fresh) ? fresh : unhit, random);
    bits_add(&waters->hinted, waters->last_hint);
    waters->misses = 0;
}

static int turn_after_shot(const struct rules *rules, struct battle *battle, bool hit)
{
    int seat = battle->mover;
    if (battle->waters[1 - seat].afloat == 0) {
        battle->winner = seat;
        battle->revealed = true;
        return battle->mover = GG_NOBODY;
    }
    if (rules->seats == 1 || (rules->turn == TURN_AGAIN && hit) || --battle->shots_left > 0)
        return seat;
    return give_turn(rules, battle, 1 - seat);
}

static int shoot(const struct rules *rules, struct state *state, int cell)
{
    int side = state->battle.last_side = 1 - state->battle.mover;
    struct waters *waters = &state->battle.waters[side];
    const struct fleet *fleet = &state->fleets[side];
    bits_add(&waters->shot, cell);
    waters->order[waters->shots++] = (uint8_t)cell;
    waters->last_hint = NO_CELL;
    bool hit = bits_has(fleet->cells, cell);
    if (hit)
        take_hit(rules, waters, fleet, cell);
    else
        take_miss(rules, waters, fleet, &state->random);
    return turn_after_shot(rules, &state->battle, hit);
}

static int play(const void *rules, void *state, gg_move move)
{
    return move < FIRST_PLACEMENT ? shoot(rules, state, move)
                                  : place(rules, state, move - FIRST_PLACEMENT);
}

static int score(const void *self, const void *block, int seat)
{
    (void)self;
    const struct state *state = block;
    return state->battle.winner == seat;
}

static int list_moves(const void *self, const void *block, gg_move *moves)
{
    const struct rules *rules = self;
    const struct view *view = block;
    int seat = view->battle.mover;
    if (battle_is_placing(rules, &view->battle))
        return fleet_placements(rules, &view->fleets[seat], view->battle.waters[seat].placed,
                                moves);
    return bits_list_many(bits_without(rules->board, battle_target(&view->battle)->shot), moves);
}

static void tell_outcome(const void *self, const void *block, char outcome[GG_OUTCOME_SIZE])
{
    (void)self;
    const struct battle *battle = &((const struct state *)block)->battle;
    if (battle->last_side == GG_NOBODY)
        return;
    const struct waters *waters = &battle->waters[battle->last_side];
    int cell = waters->order[waters->shots - 1];
    if (waters->sank[cell])
        snprintf(outcome, GG_OUTCOME_SIZE, "sink %d", waters->sank[cell]);
    else if (waters->last_hint != NO_CELL)
        cell_name(waters->last_hint, stpcpy(outcome, "miss hint "));
    else
        stpcpy(outcome, bits_has(waters->hit, cell) ? "hit" : "miss");
}

void rules_count_afloat(const struct rules *rules, const struct waters *waters,
                        int afloat[BOARD_SIDE + 1])
{
    memset(afloat, 0, (BOARD_SIDE + 1) * sizeof *afloat);
    for (int ship = 0; ship < rules->ships; ship++)
        afloat[rules->length[ship]]++;
    for (struct bits hits = waters->hit; bits_any(hits);) {
        int length = waters->sank[bits_take(&hits)];
        if (length)
            afloat[length]--;
    }
}

const struct gg_game battleship_game = {
    .min_seats = 1,
    .max_seats = SIDES,
    .open = open_rules,
    .close = free,
    .start = start,
    .play = play,
    .score = score,
    .moves = list_moves,
    .name = notation_name,
    .draw = draw_view,
};

const struct gg_outcomes battleship_outcomes = {.outcome = tell_outcome};

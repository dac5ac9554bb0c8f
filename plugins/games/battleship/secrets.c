/* Who may see what in battleship. */
#include "battleship.h"
#include "evidence.h"
#include "fleet.h"

/* The view is built from what is allowed, not by erasing what is not. */
static void observe(const void *self, const void *block, int seat, void *out)
{
    (void)self;
    const struct state *state = block;
    struct view *view = out;
    view->battle = state->battle;
    view->viewer = seat;
    for (int side = 0; side < SIDES; side++)
        view->fleets[side] =
            side == seat || state->battle.revealed ? state->fleets[side] : (struct fleet){0};
}

static unsigned disclose(const void *self, const void *view, gg_move move)
{
    (void)self;
    (void)view;
    return move < FIRST_PLACEMENT ? GG_MOVE_PUBLIC : GG_MOVE_REVERSIBLE;
}

static bool is_open_turn(const void *rules, const void *view)
{
    return !battle_is_placing(rules, &((const struct view *)view)->battle);
}

static void reveal(const void *self, void *state)
{
    (void)self;
    ((struct state *)state)->battle.revealed = true;
}

static bool sample(const void *self, const void *block, uint64_t seed, void *out)
{
    const struct rules *rules = self;
    const struct view *view = block;
    /* A fleet is best laid at random, so there is nothing to search for. */
    if (battle_is_placing(rules, &view->battle))
        return false;
    struct evidence evidence;
    struct formation formation;
    evidence_gather(&evidence, rules, battle_target(&view->battle));
    if (!evidence_sample(&evidence, &seed, &formation))
        return false;
    struct state *state = out;
    int seat = view->battle.mover;
    state->battle = view->battle;
    state->fleets[seat] = view->fleets[seat];
    state->fleets[1 - seat] = fleet_from_formation(rules, &formation);
    state->random = seed;
    return true;
}

const struct gg_secrets battleship_secrets = {
    .observe = observe,
    .disclose = disclose,
    .is_open_turn = is_open_turn,
    .reveal = reveal,
    .sample = sample,
};

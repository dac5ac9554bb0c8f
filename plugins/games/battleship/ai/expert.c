/* Battleship's own AI. */
#include "../battleship.h"
#include "common/i18n.h"
#include "outlook.h"
#include "placement.h"
#include "shooter.h"
#include "sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct expert {
    const struct rules *rules;
    enum gg_level level;
    struct even_spread spread;
    struct placer placer;
    struct shooter *shooter; /* only at the expert level */
    /* For the game in hand: */
    uint64_t random;
    int symmetry;
    struct formation plan;
    struct sweep sweep;
};

static void *open_with_effort(const void *self, enum gg_level level, uint64_t key, int effort)
{
    const struct rules *rules = self;
    struct expert *expert = calloc(1, sizeof *expert);
    if (!expert)
        return NULL;
    expert->rules = rules;
    expert->level = level;
    if (level == GG_LEVEL_EXPERT) {
        expert->shooter = shooter_open(rules, effort);
        if (!expert->shooter) {
            free(expert);
            return NULL;
        }
        even_spread_fit(&expert->spread, rules);
    }
    if (rules->seats == SIDES)
        placer_init(&expert->placer, rules, expert->shooter ? &expert->spread : NULL, key);
    return expert;
}

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    return open_with_effort(rules, level, key, GG_USUAL_EFFORT);
}

static void close_expert(void *self)
{
    struct expert *expert = self;
    free(expert->shooter);
    free(expert);
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct expert *expert = self;
    expert->random = seating->seed;
    if (expert->rules->seats == SIDES)
        expert->plan = placer_plan(&expert->placer, seating->number, gg_random(&expert->random));
    expert->symmetry = gg_random_below(&expert->random, SYMMETRIES);
    sweep_plan(&expert->sweep, expert->rules, &expert->random);
}

static gg_move place(struct expert *expert, const struct gg_turn *turn)
{
    const struct view *view = turn->view;
    int seat = view->battle.mover;
    size_t placed = view->battle.waters[seat].placed;
    if (memcmp(&view->fleets[seat].formation, &expert->plan,
               placed * sizeof *expert->plan.location) == 0)
        return FIRST_PLACEMENT + expert->plan.location[placed];
    /* A person has laid some ships another way. */
    return turn->moves[gg_random_below(&expert->random, turn->count)];
}

static int shoot(struct expert *expert, const struct waters *waters)
{
    if (expert->level == GG_LEVEL_EASY)
        return sweep_next(&expert->sweep, bits_without(expert->rules->board, waters->shot));
    struct bits best = {0};
    if (expert->shooter)
        best = shooter_aim(expert->shooter, waters, expert->symmetry);
    return bits_any(best) ? bits_pick(best, &expert->random)
                          : chase_shoot(expert->rules, waters, &expert->sweep, &expert->random);
}

static void explain_shot(struct expert *expert, const struct waters *waters, int shot,
                         struct gg_advice *advice)
{
    double chances[BOARD_CELLS];
    if (!expert->shooter || !shooter_chances(expert->shooter, waters, chances))
        return;
    double highest = 0;
    float *next = advice->chances;
    for (struct bits cells = expert->rules->board; bits_any(cells); next++) {
        int cell = bits_take(&cells);
        *next = bits_has(waters->shot, cell) ? -1 : (float)fmin(1, chances[cell]);
        highest = fmax(highest, *next);
    }
    advice->has_chances = true;
    int percent = (int)lround(100 * fmin(1, chances[shot]));
    if (percent >= lround(100 * highest))
        gg_say(&advice->reason, _("No cell is likelier to hit: %d%%."), percent);
    else
        gg_say(&advice->reason, _("Its chance of a hit is %d%%, and it narrows the search best."),
               percent);
}

static gg_move choose(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    struct expert *expert = self;
    const struct battle *battle = &((const struct view *)turn->view)->battle;
    if (battle_is_placing(expert->rules, battle)) {
        if (advice)
            gg_say(&advice->reason, _("A random place is the hardest to guess."));
        return place(expert, turn);
    }
    int shot = shoot(expert, battle_target(battle));
    if (advice)
        explain_shot(expert, battle_target(battle), shot, advice);
    return shot;
}

static int likeliest_of(struct expert *expert, const struct gg_turn *turn)
{
    const struct waters *waters = battle_target(&((const struct view *)turn->view)->battle);
    double chances[BOARD_CELLS];
    int best = turn->moves[0];
    if (turn->count == 1 || !expert->shooter || !shooter_chances(expert->shooter, waters, chances))
        return best;
    for (int i = 1; i < turn->count; i++)
        best = chances[turn->moves[i]] > chances[best] ? turn->moves[i] : best;
    return best;
}

static bool forecast(void *self, const struct gg_turn *turn, struct gg_forecast *found)
{
    struct expert *expert = self;
    const struct view *view = turn->view;
    if (expert->rules->seats < SIDES || battle_is_placing(expert->rules, &view->battle))
        return false;
    int shot = likeliest_of(expert, turn);
    *found = (struct gg_forecast){outlook_after(expert->rules, view, shot), 1, {shot}};
    return found->expected >= 0;
}

const struct gg_expert battleship_expert = {
    .open = open_expert,
    .close = close_expert,
    .begin = begin,
    .choose = choose,
};

const struct gg_effort battleship_effort = {open_with_effort};

const struct gg_forecaster battleship_forecaster = {forecast};

#include "expert.h"

#include "chase.h"
#include "placement.h"

#include <stdlib.h>
#include <string.h>

struct expert {
    const struct rules *rules;
    enum gg_level level;
    uint64_t key;
    /* For the game in hand: */
    uint64_t random;
    struct layout plan;
    struct sweep sweep;
};

static void *open_expert(const void *rules, enum gg_level level, uint64_t key)
{
    struct expert *expert = malloc(sizeof *expert);
    if (expert)
        *expert = (struct expert){.rules = rules, .level = level, .key = key};
    return expert;
}

static void begin(void *self, const struct gg_seating *seating)
{
    struct expert *expert = self;
    expert->random = seating->seed;
    if (expert->rules->seats == SIDES)
        expert->plan =
            placement_plan(expert->rules, expert->key, seating->number, gg_random(&expert->random));
    sweep_plan(&expert->sweep, expert->rules, &expert->random);
}

static gg_move place(struct expert *expert, const struct gg_turn *turn)
{
    const struct view *view = turn->view;
    int seat = view->battle.mover;
    size_t placed = view->battle.waters[seat].placed;
    if (memcmp(&view->fleets[seat].layout, &expert->plan, placed * sizeof *expert->plan.berth) == 0)
        return FIRST_PLACEMENT + expert->plan.berth[placed];
    /* A person has laid some ships another way. */
    return turn->moves[gg_random_below(&expert->random, turn->count)];
}

static gg_move choose(void *self, const struct gg_turn *turn, struct gg_advice *advice)
{
    (void)advice;
    struct expert *expert = self;
    const struct rules *rules = expert->rules;
    const struct battle *battle = &((const struct view *)turn->view)->battle;
    if (battle_is_placing(rules, battle))
        return place(expert, turn);
    const struct waters *waters = battle_target(battle);
    if (expert->level == GG_LEVEL_EASY)
        return sweep_next(&expert->sweep, bits_without(rules->board, waters->shot));
    return chase_shoot(rules, waters, &expert->sweep, &expert->random);
}

const struct gg_expert battleship_expert = {
    .open = open_expert,
    .close = free,
    .begin = begin,
    .choose = choose,
};

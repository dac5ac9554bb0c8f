#include "gunner.h"

#include "../fleet.h"
#include "endgame.h"
#include "hunt.h"

#include <stdlib.h>
#include <string.h>

enum {
    DECISIONS = 1 << 17,
    /* A small game comes to the same positions again and again, so it can afford to solve them. */
    SMALL_GAME_SIZE = 5,
    SMALL_GAME_FLEETS = 1024,
    USUAL_EFFORT = 40000,
};

/* A decision depends on the position alone, so remembering it changes nothing but the time. */
struct decision {
    uint64_t key;
    struct bits cells;
};

struct gunner {
    const struct rules *rules;
    bool small_game;
    struct evidence evidence;
    struct odds odds;
    struct decision decisions[DECISIONS];
    struct endgame endgame;
};

struct gunner *gunner_open(const struct rules *rules)
{
    struct gunner *gunner = calloc(1, sizeof *gunner);
    if (!gunner)
        return NULL;
    gunner->rules = gunner->endgame.rules = rules;
    evidence_gather(&gunner->evidence, rules, &(struct waters){0});
    gunner->small_game =
        rules->size <= SMALL_GAME_SIZE &&
        counting_list(&gunner->evidence, gunner->endgame.layouts, SMALL_GAME_FLEETS) > 0;
    return gunner;
}

/* Only the first few shots get more, which bounds the effort of a whole game. The very first has
   so many fleets that no search within that bound would do better. */
static int effort_for(const struct gunner *gunner, const struct waters *waters)
{
    static const int by_shot[] = {3000000, 1000000, 1000000, 300000, 300000, 300000};
    bool thorough = gunner->small_game && !bits_any(waters->hinted) &&
                    waters->shots <= sizeof by_shot / sizeof *by_shot;
    if (!thorough || waters->shots == 0)
        return USUAL_EFFORT;
    /* A position takes longer with more ships. */
    return by_shot[waters->shots - 1] / (gunner->rules->ships > 2 ? gunner->rules->ships : 1);
}

static int search_endgame(struct gunner *gunner, const struct waters *waters, struct bits net)
{
    struct endgame *endgame = &gunner->endgame;
    /* The estimate is too high, since it counts overlaps and both orders of equal ships. */
    if (!gunner->small_game && gunner->odds.fleets > 3 * MAX_ENDGAME_FLEETS)
        return NO_CELL;
    endgame->count = counting_list(&gunner->evidence, endgame->layouts, MAX_ENDGAME_FLEETS);
    return endgame_shoot(endgame, waters->hit, net, effort_for(gunner, waters));
}

static struct bits decide(struct gunner *gunner, const struct waters *waters)
{
    struct bits hints = bits_without(waters->hinted, waters->shot);
    if (bits_any(hints))
        return hints;
    evidence_gather(&gunner->evidence, gunner->rules, waters);
    if (!counting_estimate(&gunner->evidence, &gunner->odds))
        return (struct bits){0};
    struct bits unshot = bits_without(gunner->rules->board, waters->shot);
    struct bits net = hunt_net(&gunner->evidence, unshot);
    int cell = search_endgame(gunner, waters, net);
    if (cell != NO_CELL)
        return bits_of(cell);
    return hunt_best(&gunner->evidence, &gunner->odds, unshot, net);
}

static struct waters mirror(const struct waters *waters, int symmetry, int size)
{
    struct waters image = {.shots = waters->shots};
    for (int shot = 0; shot < waters->shots; shot++) {
        int cell = waters->order[shot];
        int seen = cell_mirror(cell, symmetry, size);
        image.order[shot] = (uint8_t)seen;
        image.sank[seen] = waters->sank[cell];
        bits_add(&image.shot, seen);
        if (bits_has(waters->hit, cell))
            bits_add(&image.hit, seen);
    }
    for (struct bits hints = waters->hinted; bits_any(hints);)
        bits_add(&image.hinted, cell_mirror(bits_take(&hints), symmetry, size));
    return image;
}

/* The order of the hits says where sunk ships lay; that of the misses says nothing. */
static uint64_t key_of(const struct waters *waters)
{
    uint64_t key = bits_hash(bits_hash(1, waters->shot), waters->hinted);
    for (int shot = 0; shot < waters->shots; shot++) {
        int cell = waters->order[shot];
        if (bits_has(waters->hit, cell))
            key = gg_random(&(uint64_t){key ^ (uint64_t)(cell << 8 | waters->sank[cell])});
    }
    return key;
}

struct bits gunner_aim(struct gunner *gunner, const struct waters *waters, int symmetry)
{
    int size = gunner->rules->size;
    struct waters image = mirror(waters, symmetry, size);
    uint64_t key = key_of(&image);
    struct decision *decision = &gunner->decisions[key % DECISIONS];
    if (decision->key != key)
        *decision = (struct decision){key, decide(gunner, &image)};
    struct bits cells = {0};
    for (struct bits rest = bits_without(gunner->rules->board, waters->shot); bits_any(rest);) {
        int cell = bits_take(&rest);
        if (bits_has(decision->cells, cell_mirror(cell, symmetry, size)))
            bits_add(&cells, cell);
    }
    return cells;
}

bool gunner_chances(struct gunner *gunner, const struct waters *waters, double chances[BOARD_CELLS])
{
    struct layout *layouts = gunner->endgame.layouts;
    evidence_gather(&gunner->evidence, gunner->rules, waters);
    int count = counting_list(&gunner->evidence, layouts, MAX_ENDGAME_FLEETS);
    if (count == 0 && !counting_estimate(&gunner->evidence, &gunner->odds))
        return false;
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        chances[cell] = count > 0 ? 0 : gunner->odds.any[cell];
    for (int i = 0; i < count; i++)
        for (struct bits cells = fleet_from_layout(gunner->rules, &layouts[i]).cells;
             bits_any(cells);)
            chances[bits_take(&cells)] += 1.0 / count;
    return true;
}

#include "shooter.h"

#include "common/effort.h"
#include "endgame.h"
#include "hunt.h"

#include <stdlib.h>
#include <string.h>

enum {
    DECISIONS = 1 << 17,
    /* A small game comes to the same positions again and again, so it can afford to solve them. */
    SMALL_GAME_SIZE = 5,
    SMALL_GAME_FLEETS = 1024,
    USUAL_WORK = 40000,
    FEW_FLEETS = 1000000, /* by the estimate: so few can be counted at once */
};

/* A decision depends on the position alone, so remembering it changes nothing but the time. */
struct decision {
    uint64_t key;
    struct bits cells;
};

struct shooter {
    const struct rules *rules;
    int effort;
    bool small_game;
    struct evidence evidence;
    struct odds odds;
    struct decision decisions[DECISIONS];
    struct endgame endgame;
};

struct shooter *shooter_open(const struct rules *rules, int effort)
{
    struct shooter *shooter = calloc(1, sizeof *shooter);
    if (!shooter)
        return NULL;
    shooter->rules = shooter->endgame.rules = rules;
    shooter->effort = effort;
    evidence_gather(&shooter->evidence, rules, &(struct waters){0});
    shooter->small_game =
        rules->size <= SMALL_GAME_SIZE &&
        counting_list(&shooter->evidence, shooter->endgame.layouts, SMALL_GAME_FLEETS) > 0;
    return shooter;
}

/* Only the first few shots get more, which bounds the work of a whole game. The very first has
   too many fleets to gain from it. The amounts were tuned on three small boards. */
static int work_for(const struct shooter *shooter, const struct waters *waters)
{
    static const int by_shot[] = {3000000, 1000000, 1000000, 300000, 300000, 300000};
    bool thorough = shooter->small_game && !bits_any(waters->hinted) &&
                    waters->shots <= sizeof by_shot / sizeof *by_shot;
    if (!thorough || waters->shots == 0)
        return USUAL_WORK;
    /* A position takes longer with more ships. */
    return by_shot[waters->shots - 1] / (shooter->rules->ships > 2 ? shooter->rules->ships : 1);
}

static int search_endgame(struct shooter *shooter, const struct waters *waters, struct bits net)
{
    struct endgame *endgame = &shooter->endgame;
    /* The estimate is too high, since it counts overlaps and both orders of equal ships. */
    if (!shooter->small_game && shooter->odds.fleets > 3 * MAX_ENDGAME_FLEETS)
        return NO_CELL;
    endgame->count = counting_list(&shooter->evidence, endgame->layouts, MAX_ENDGAME_FLEETS);
    return endgame_shoot(endgame, waters->hit, net,
                         work_at_effort(work_for(shooter, waters), shooter->effort));
}

static struct bits decide(struct shooter *shooter, const struct waters *waters)
{
    struct bits hints = bits_without(waters->hinted, waters->shot);
    if (bits_any(hints))
        return hints;
    evidence_gather(&shooter->evidence, shooter->rules, waters);
    if (!counting_estimate(&shooter->evidence, &shooter->odds))
        return (struct bits){0};
    struct bits unshot = bits_without(shooter->rules->board, waters->shot);
    struct bits net = hunt_net(&shooter->evidence, unshot);
    int cell = search_endgame(shooter, waters, net);
    if (cell != NO_CELL)
        return bits_of(cell);
    return hunt_best(&shooter->evidence, &shooter->odds, unshot, net);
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

struct bits shooter_aim(struct shooter *shooter, const struct waters *waters, int symmetry)
{
    int size = shooter->rules->size;
    struct waters image = mirror(waters, symmetry, size);
    uint64_t key = key_of(&image);
    struct decision *decision = &shooter->decisions[key % DECISIONS];
    if (decision->key != key)
        *decision = (struct decision){key, decide(shooter, &image)};
    struct bits cells = {0};
    for (struct bits rest = bits_without(shooter->rules->board, waters->shot); bits_any(rest);) {
        int cell = bits_take(&rest);
        if (bits_has(decision->cells, cell_mirror(cell, symmetry, size)))
            bits_add(&cells, cell);
    }
    return cells;
}

bool shooter_chances(struct shooter *shooter, const struct waters *waters,
                     double chances[BOARD_CELLS])
{
    evidence_gather(&shooter->evidence, shooter->rules, waters);
    bool has_estimate = counting_estimate(&shooter->evidence, &shooter->odds);
    memcpy(chances, shooter->odds.any, sizeof shooter->odds.any);
    bool may_be_few = shooter->rules->size <= SMALL_GAME_SIZE || shooter->odds.fleets < FEW_FLEETS;
    return (may_be_few && counting_exact(&shooter->evidence, chances)) || has_estimate;
}

/*
 * The key sorts all layouts into three classes, and game N draws from class N mod 3. So layouts
 * vary with no memory between games, and an opponent who lacks the key learns nothing.
 *
 * Where layouts are few, a hash could leave a class empty. So the key also draws three different
 * founders, which belong to one class each whatever their hash.
 */
#include "placement.h"

#include "../fleet.h"

enum { CLASSES = 3, DRAWS = 40, ATTEMPTS_A_DRAW = 20000 };

/* For a fleet too tight to draw by rejection: ship by ship, wherever the rules allow. */
static struct layout lay_one_by_one(const struct rules *rules, uint64_t *random)
{
    struct fleet fleet = {.layout = rules->example};
    for (int ship = 0; ship < rules->ships; ship++) {
        const struct span *span = ship_berths(rules, ship);
        int count = span->end - span->begin;
        int offset = gg_random_below(random, count);
        while (!fleet_allows(rules, &fleet, ship, span->begin + offset))
            offset = (offset + 1) % count;
        fleet_place(rules, &fleet, ship, span->begin + offset);
    }
    return fleet.layout;
}

/* A draw from all layouts, which the rules must also accept ship by ship. */
static struct layout draw(const struct rules *rules, uint64_t *random)
{
    struct layout layout;
    if (!fleet_draw(rules, random, ATTEMPTS_A_DRAW, &layout))
        return lay_one_by_one(rules, random);
    struct fleet fleet = {.layout = rules->example};
    for (int ship = 0; ship < rules->ships; ship++) {
        if (!fleet_allows(rules, &fleet, ship, layout.berth[ship]))
            return lay_one_by_one(rules, random);
        fleet_place(rules, &fleet, ship, layout.berth[ship]);
    }
    return layout;
}

static uint64_t hash_cells(uint64_t key, struct bits cells)
{
    key ^= cells.low;
    key = gg_random(&key) ^ cells.high;
    return gg_random(&key);
}

/* Layouts that cover the same cells look the same, and count as one. If the fleet fills the board
   that would be all of them, so then the ships are told apart. */
static uint64_t fingerprint(const struct rules *rules, uint64_t key, const struct layout *layout)
{
    struct bits cells = fleet_from_layout(rules, layout).cells;
    if (!bits_equal(cells, rules->board))
        return hash_cells(key, cells);
    uint64_t sum = 0;
    for (int ship = 0; ship < rules->ships; ship++)
        sum += hash_cells(key, rules->berths[layout->berth[ship]].cells);
    return sum;
}

struct founders {
    int count;
    struct layout layouts[CLASSES];
    uint64_t prints[CLASSES];
};

/* The index of the founder with this fingerprint, or their count. */
static int find_founder(const struct founders *founders, uint64_t print)
{
    int i = 0;
    while (i < founders->count && founders->prints[i] != print)
        i++;
    return i;
}

static struct founders draw_founders(const struct rules *rules, uint64_t key)
{
    struct founders founders = {0};
    uint64_t random = key;
    for (int i = 0; i < DRAWS && founders.count < CLASSES; i++) {
        struct layout layout = draw(rules, &random);
        uint64_t print = fingerprint(rules, key, &layout);
        if (find_founder(&founders, print) == founders.count) {
            founders.layouts[founders.count] = layout;
            founders.prints[founders.count++] = print;
        }
    }
    return founders;
}

struct layout placement_plan(const struct rules *rules, uint64_t key, uint64_t number,
                             uint64_t seed)
{
    struct founders founders = draw_founders(rules, key);
    int wanted = (int)(number % (uint64_t)founders.count);
    for (int i = 0; i < DRAWS; i++) {
        struct layout layout = draw(rules, &seed);
        uint64_t print = fingerprint(rules, key, &layout);
        int founder = find_founder(&founders, print);
        if ((founder < founders.count ? founder : (int)(print % CLASSES)) == wanted)
            return layout;
    }
    return founders.layouts[wanted];
}

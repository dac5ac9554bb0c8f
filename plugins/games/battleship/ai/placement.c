#include "placement.h"

#include "../fleet.h"

#include <math.h>

/* ---- Spreading fleets evenly ---- */

/*
 * Uniform fleets crowd the centre, and good shooters start there. Always hugging the edge is worse,
 * once it is noticed. So locations are weighted until every cell is equally likely to hold a ship.
 * Each cell has a factor, a location weighs the product of its cells', and round after round the
 * factors of cells that are covered too seldom are raised.
 *
 * Ships that touch are found together, so formations where none do come first.
 */

enum { ROUNDS = 60, ATTEMPTS_APART = 6 };

/* Sets the chances of one ship's locations, and adds up how likely that makes each cell. */
static void weigh_ship(struct even_spread *spread, const struct rules *rules, int ship,
                       const double *factors, double *coverage)
{
    const struct span *span = ship_locations(rules, ship);
    double *chances = spread->cumulative;
    double total = 0;
    for (int i = span->begin; i < span->end; i++) {
        chances[i] = 1;
        for (struct bits cells = rules->locations[i].cells; bits_any(cells);)
            chances[i] *= factors[bits_take(&cells)];
        total += chances[i];
    }
    double sum = 0;
    for (int i = span->begin; i < span->end; i++) {
        for (struct bits cells = rules->locations[i].cells; bits_any(cells);)
            coverage[bits_take(&cells)] += chances[i] / total;
        chances[i] = sum += chances[i] / total;
    }
}

void even_spread_fit(struct even_spread *spread, const struct rules *rules)
{
    double factors[BOARD_CELLS];
    double even = 0;
    for (int cell = 0; cell < BOARD_CELLS; cell++)
        factors[cell] = 1;
    for (int ship = 0; ship < rules->ships; ship++)
        even += (double)rules->length[ship] / (rules->size * rules->size);
    for (int round = 0; round < ROUNDS; round++) {
        double coverage[BOARD_CELLS] = {0};
        for (int ship = 0; ship < rules->ships; ship++)
            weigh_ship(spread, rules, ship, factors, coverage);
        /* A location's weight is a product of several factors, so each moves only a little. */
        for (struct bits cells = rules->board; bits_any(cells);) {
            int cell = bits_take(&cells);
            factors[cell] *= sqrt(sqrt(sqrt(even / coverage[cell])));
        }
    }
}

static bool draw_once(const struct even_spread *spread, const struct rules *rules, bool apart,
                      uint64_t *random, struct formation *formation)
{
    struct bits blocked = {0};
    for (int ship = 0; ship < rules->ships; ship++) {
        const struct span *span = ship_locations(rules, ship);
        double point = (double)(gg_random(random) >> 11) / (double)(UINT64_C(1) << 53);
        int index = span->begin;
        while (index < span->end - 1 && spread->cumulative[index] <= point)
            index++;
        const struct location *location = &rules->locations[index];
        if (bits_meet(location->cells, blocked))
            return false;
        blocked = bits_or(blocked, apart ? locations_surround(location->cells, rules->size)
                                         : location->zone);
        formation->location[ship] = (uint16_t)index;
    }
    return true;
}

/* As fleet_draw(), but by those chances. */
static bool even_spread_draw(const struct even_spread *spread, const struct rules *rules,
                             uint64_t *random, int attempts, struct formation *formation)
{
    *formation = (struct formation){0};
    for (int attempt = 0; attempt < attempts; attempt++)
        if (draw_once(spread, rules, attempt < ATTEMPTS_APART, random, formation))
            return true;
    return false;
}

/* ---- A different formation for each game ---- */

/*
 * Games that follow each other should have different formations, but the AI remembers nothing
 * between games. So a hash with the player's secret key sorts all formations into three classes,
 * and game N draws from class N mod 3. An opponent who lacks the key learns nothing from that.
 *
 * Where formations are few, the hash could leave a class empty. So three different formations, the
 * *founders*, are drawn from the key, and each is put into one class whatever its hash.
 */

enum { DRAWS = 40, ATTEMPTS_A_DRAW = 20000, CAMOUFLAGED_ATTEMPTS = 1000 };

/* For a fleet too tight to draw by rejection: ship by ship, wherever the rules allow. */
static struct formation lay_one_by_one(const struct rules *rules, uint64_t *random)
{
    struct fleet fleet = {.formation = rules->example};
    for (int ship = 0; ship < rules->ships; ship++) {
        const struct span *span = ship_locations(rules, ship);
        int count = span->end - span->begin;
        int offset = gg_random_below(random, count);
        while (!fleet_allows(rules, &fleet, ship, span->begin + offset))
            offset = (offset + 1) % count;
        fleet_place(rules, &fleet, ship, span->begin + offset);
    }
    return fleet.formation;
}

/* A draw from all formations, which the rules must also accept ship by ship. */
static struct formation draw(const struct placer *placer, uint64_t *random)
{
    const struct rules *rules = placer->rules;
    struct formation formation;
    bool drawn = placer->spread &&
                 even_spread_draw(placer->spread, rules, random, CAMOUFLAGED_ATTEMPTS, &formation);
    if (!drawn && !fleet_draw(rules, random, ATTEMPTS_A_DRAW, &formation))
        return lay_one_by_one(rules, random);
    struct fleet fleet = {.formation = rules->example};
    for (int ship = 0; ship < rules->ships; ship++) {
        if (!fleet_allows(rules, &fleet, ship, formation.location[ship]))
            return lay_one_by_one(rules, random);
        fleet_place(rules, &fleet, ship, formation.location[ship]);
    }
    return formation;
}

/* Formations that cover the same cells look the same, and count as one. If the fleet fills the
   board that would be all of them, so then the ships are told apart. */
static uint64_t fingerprint(const struct placer *placer, const struct formation *formation)
{
    const struct rules *rules = placer->rules;
    struct bits cells = fleet_from_formation(rules, formation).cells;
    if (!bits_equal(cells, rules->board))
        return bits_hash(placer->key, cells);
    uint64_t sum = 0;
    for (int ship = 0; ship < rules->ships; ship++)
        sum += bits_hash(placer->key, rules->locations[formation->location[ship]].cells);
    return sum;
}

/* The index of the founder with this fingerprint, or their count. */
static int find_founder(const struct placer *placer, uint64_t hash)
{
    int i = 0;
    while (i < placer->founders && placer->hashes[i] != hash)
        i++;
    return i;
}

void placer_init(struct placer *placer, const struct rules *rules, const struct even_spread *spread,
                 uint64_t key)
{
    *placer = (struct placer){rules, spread, key};
    for (int i = 0; i < DRAWS && placer->founders < FORMATION_CLASSES; i++) {
        struct formation formation = draw(placer, &key);
        uint64_t hash = fingerprint(placer, &formation);
        if (find_founder(placer, hash) == placer->founders) {
            placer->formations[placer->founders] = formation;
            placer->hashes[placer->founders++] = hash;
        }
    }
}

struct formation placer_plan(const struct placer *placer, uint64_t number, uint64_t seed)
{
    int wanted = (int)(number % (uint64_t)placer->founders);
    for (int i = 0; i < DRAWS; i++) {
        struct formation formation = draw(placer, &seed);
        uint64_t hash = fingerprint(placer, &formation);
        int founder = find_founder(placer, hash);
        if ((founder < placer->founders ? founder : (int)(hash % FORMATION_CLASSES)) == wanted)
            return formation;
    }
    return placer->formations[wanted];
}

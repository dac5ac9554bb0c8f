#include "evidence.h"

enum { SAMPLE_WORK = 20000, SAMPLE_RESTARTS = 8 };

/* A ship that may touch no other has every occupied cell around it as its own. */
static bool stands_clear(const struct location *location, struct bits occupied)
{
    return bits_within(bits_and(location->zone, occupied), location->cells);
}

/* Ships of one length are alike, so a sink is put down to the first that is still afloat. It lay
   through the sinking shot, on cells that had all been hit by then. */
static void list_for_sunk(struct evidence *evidence, int cell, int length, struct bits hit_by_then)
{
    const struct rules *rules = evidence->rules;
    int ship = 0;
    while (rules->length[ship] != length || evidence->ships[ship].sunk)
        ship++;
    struct candidates *candidates = &evidence->ships[ship];
    const struct span *span = ship_locations(rules, ship);
    candidates->sunk = true;
    for (int i = span->begin; i < span->end; i++) {
        const struct location *location = &rules->locations[i];
        if (bits_within(location->cells, hit_by_then) && bits_has(location->cells, cell) &&
            stands_clear(location, evidence->occupied))
            candidates->locations[candidates->count++] = (uint16_t)i;
    }
}

/* A ship afloat avoids `closed`, and has a cell that is not yet hit. */
static void list_for_afloat(struct evidence *evidence, int ship, struct bits closed,
                            struct bits hit)
{
    struct candidates *candidates = &evidence->ships[ship];
    const struct span *span = ship_locations(evidence->rules, ship);
    for (int i = span->begin; i < span->end; i++) {
        const struct location *location = &evidence->rules->locations[i];
        if (!bits_meet(location->cells, closed) && !bits_within(location->cells, hit) &&
            stands_clear(location, evidence->occupied))
            candidates->locations[candidates->count++] = (uint16_t)i;
    }
}

void evidence_gather(struct evidence *evidence, const struct rules *rules,
                     const struct waters *waters)
{
    evidence->rules = rules;
    evidence->occupied = bits_or(waters->hit, waters->hinted);
    for (int ship = 0; ship < rules->ships; ship++) {
        evidence->ships[ship].sunk = false;
        evidence->ships[ship].count = 0;
    }
    struct bits closed = bits_without(waters->shot, waters->hit);
    struct bits hit_by_then = {0};
    for (int shot = 0; shot < waters->shots; shot++) {
        int cell = waters->order[shot];
        if (waters->sank[cell]) {
            list_for_sunk(evidence, cell, waters->sank[cell], bits_or(hit_by_then, bits_of(cell)));
            bits_add(&closed, cell);
        } else if (bits_has(waters->hit, cell)) {
            bits_add(&hit_by_then, cell);
        }
    }
    for (int ship = 0; ship < rules->ships; ship++)
        if (!evidence->ships[ship].sunk)
            list_for_afloat(evidence, ship, closed, waters->hit);
}

/* Where no other ship can be, wherever this one lies. */
static struct bits certain_zone(const struct rules *rules, const struct candidates *candidates)
{
    struct bits zone = rules->board;
    for (int i = 0; i < candidates->count; i++)
        zone = bits_and(zone, rules->locations[candidates->locations[i]].zone);
    return zone;
}

struct bits evidence_possible_cells(const struct evidence *evidence)
{
    const struct rules *rules = evidence->rules;
    const struct candidates *end = evidence->ships + rules->ships;
    struct bits wrecks = {0};
    for (const struct candidates *ship = evidence->ships; ship < end; ship++)
        if (ship->sunk)
            wrecks = bits_or(wrecks, certain_zone(rules, ship));
    struct bits possible = {0};
    for (const struct candidates *ship = evidence->ships; ship < end; ship++)
        for (int i = 0; !ship->sunk && i < ship->count; i++) {
            struct bits cells = rules->locations[ship->locations[i]].cells;
            if (!bits_meet(cells, wrecks))
                possible = bits_or(possible, cells);
        }
    return possible;
}

int evidence_fitting(const struct evidence *evidence, int ship, struct bits wanted,
                     struct bits blocked, uint16_t fitting[MAX_LOCATIONS_A_SHIP])
{
    const struct candidates *candidates = &evidence->ships[ship];
    int count = 0;
    for (int i = 0; i < candidates->count; i++) {
        struct bits cells = evidence->rules->locations[candidates->locations[i]].cells;
        if (bits_within(wanted, cells) && !bits_meet(cells, blocked))
            fitting[count++] = candidates->locations[i];
    }
    return count;
}

struct sampling {
    const struct evidence *evidence;
    uint64_t *random;
    struct formation *formation;
    int work;
};

static bool complete(struct sampling *sampling, struct partial_formation partial);

/* Tries the ship's locations that cover `wanted`, in random order. */
static bool try_ship(struct sampling *sampling, struct partial_formation partial, int ship,
                     struct bits wanted)
{
    uint16_t fitting[MAX_LOCATIONS_A_SHIP];
    int count = evidence_fitting(sampling->evidence, ship, wanted, partial.blocked, fitting);
    const struct location *locations = sampling->evidence->rules->locations;
    sampling->work -= sampling->evidence->ships[ship].count;
    while (count > 0 && sampling->work > 0) {
        int pick = gg_random_below(sampling->random, count);
        const struct location *location = &locations[fitting[pick]];
        sampling->formation->location[ship] = fitting[pick];
        fitting[pick] = fitting[--count];
        if (complete(sampling, partial_with(partial, ship, location)))
            return true;
    }
    return false;
}

/* Sunk ships go first, then ships that cover the known cells, then the rest: the fewest choices
   come earliest, so that dead ends show soon. */
static bool complete(struct sampling *sampling, struct partial_formation partial)
{
    const struct evidence *evidence = sampling->evidence;
    const struct rules *rules = evidence->rules;
    int waiting[MAX_SHIPS];
    int count = 0;
    for (int i = 0; i < rules->ships; i++) {
        int ship = rules->longest_first[i];
        if (partial_has(partial, ship))
            continue;
        if (evidence->ships[ship].sunk)
            return try_ship(sampling, partial, ship, (struct bits){0});
        waiting[count++] = ship;
    }
    if (!bits_any(partial.uncovered))
        return count == 0 || try_ship(sampling, partial, waiting[0], (struct bits){0});
    while (count > 0) {
        int pick = gg_random_below(sampling->random, count);
        if (try_ship(sampling, partial, waiting[pick], bits_of(bits_first(partial.uncovered))))
            return true;
        waiting[pick] = waiting[--count];
    }
    return false;
}

bool evidence_sample(const struct evidence *evidence, uint64_t *random, struct formation *formation)
{
    for (int restart = 0; restart < SAMPLE_RESTARTS; restart++) {
        struct sampling sampling = {evidence, random, formation, SAMPLE_WORK};
        if (complete(&sampling, (struct partial_formation){.uncovered = evidence->occupied}))
            return true;
    }
    return false;
}

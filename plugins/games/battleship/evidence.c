#include "evidence.h"

enum { INVENT_WORK = 20000, INVENT_RESTARTS = 8 };

/* A ship that may touch no other has every occupied cell around it as its own. */
static bool stands_clear(const struct berth *berth, struct bits occupied)
{
    return bits_within(bits_and(berth->zone, occupied), berth->cells);
}

/* Ships of one length are alike, so a sink is put down to the first that is still afloat. It lay
   through the sinking shot, on cells that had all been hit by then. */
static void suspect_sunk(struct evidence *evidence, int cell, int length, struct bits hit_by_then)
{
    const struct rules *rules = evidence->rules;
    int ship = 0;
    while (rules->length[ship] != length || evidence->ships[ship].sunk)
        ship++;
    struct suspect *suspect = &evidence->ships[ship];
    const struct span *span = ship_berths(rules, ship);
    suspect->sunk = true;
    for (int i = span->begin; i < span->end; i++) {
        const struct berth *berth = &rules->berths[i];
        if (bits_within(berth->cells, hit_by_then) && bits_has(berth->cells, cell) &&
            stands_clear(berth, evidence->occupied))
            suspect->berths[suspect->count++] = (uint16_t)i;
    }
}

/* A ship afloat avoids `closed`, and has a cell that is not yet hit. */
static void suspect_afloat(struct evidence *evidence, int ship, struct bits closed, struct bits hit)
{
    struct suspect *suspect = &evidence->ships[ship];
    const struct span *span = ship_berths(evidence->rules, ship);
    for (int i = span->begin; i < span->end; i++) {
        const struct berth *berth = &evidence->rules->berths[i];
        if (!bits_meet(berth->cells, closed) && !bits_within(berth->cells, hit) &&
            stands_clear(berth, evidence->occupied))
            suspect->berths[suspect->count++] = (uint16_t)i;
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
            suspect_sunk(evidence, cell, waters->sank[cell], bits_or(hit_by_then, bits_of(cell)));
            bits_add(&closed, cell);
        } else if (bits_has(waters->hit, cell)) {
            bits_add(&hit_by_then, cell);
        }
    }
    for (int ship = 0; ship < rules->ships; ship++)
        if (!evidence->ships[ship].sunk)
            suspect_afloat(evidence, ship, closed, waters->hit);
}

/* Where no other ship can be, wherever this one lies. */
static struct bits certain_zone(const struct rules *rules, const struct suspect *suspect)
{
    struct bits zone = rules->board;
    for (int i = 0; i < suspect->count; i++)
        zone = bits_and(zone, rules->berths[suspect->berths[i]].zone);
    return zone;
}

struct bits evidence_possible_cells(const struct evidence *evidence)
{
    const struct rules *rules = evidence->rules;
    const struct suspect *end = evidence->ships + rules->ships;
    struct bits wrecks = {0};
    for (const struct suspect *ship = evidence->ships; ship < end; ship++)
        if (ship->sunk)
            wrecks = bits_or(wrecks, certain_zone(rules, ship));
    struct bits possible = {0};
    for (const struct suspect *ship = evidence->ships; ship < end; ship++)
        for (int i = 0; !ship->sunk && i < ship->count; i++) {
            struct bits cells = rules->berths[ship->berths[i]].cells;
            if (!bits_meet(cells, wrecks))
                possible = bits_or(possible, cells);
        }
    return possible;
}

struct invention {
    const struct evidence *evidence;
    uint64_t *random;
    struct layout *layout;
    int work;
};

static bool complete(struct invention *invention, struct sketch sketch);

/* Tries the ship's berths that cover `wanted`, in random order. */
static bool try_ship(struct invention *invention, struct sketch sketch, int ship,
                     struct bits wanted)
{
    const struct suspect *suspect = &invention->evidence->ships[ship];
    uint16_t fitting[MAX_BERTHS_A_SHIP];
    int count = 0;
    const struct berth *berths = invention->evidence->rules->berths;
    for (int i = 0; i < suspect->count; i++) {
        struct bits cells = berths[suspect->berths[i]].cells;
        if (bits_within(wanted, cells) && !bits_meet(cells, sketch.blocked))
            fitting[count++] = suspect->berths[i];
    }
    invention->work -= suspect->count;
    while (count > 0 && invention->work > 0) {
        int pick = gg_random_below(invention->random, count);
        const struct berth *berth = &berths[fitting[pick]];
        invention->layout->berth[ship] = fitting[pick];
        fitting[pick] = fitting[--count];
        if (complete(invention, sketch_with(sketch, ship, berth)))
            return true;
    }
    return false;
}

/* Sunk ships go first, then ships that cover the known cells, then the rest: the fewest choices
   come earliest, so that dead ends show soon. */
static bool complete(struct invention *invention, struct sketch sketch)
{
    const struct evidence *evidence = invention->evidence;
    const struct rules *rules = evidence->rules;
    int waiting[MAX_SHIPS];
    int count = 0;
    for (int i = 0; i < rules->ships; i++) {
        int ship = rules->longest_first[i];
        if (sketch.laid & 1U << ship)
            continue;
        if (evidence->ships[ship].sunk)
            return try_ship(invention, sketch, ship, (struct bits){0});
        waiting[count++] = ship;
    }
    if (!bits_any(sketch.uncovered))
        return count == 0 || try_ship(invention, sketch, waiting[0], (struct bits){0});
    while (count > 0) {
        int pick = gg_random_below(invention->random, count);
        if (try_ship(invention, sketch, waiting[pick], bits_of(bits_first(sketch.uncovered))))
            return true;
        waiting[pick] = waiting[--count];
    }
    return false;
}

bool evidence_invent(const struct evidence *evidence, uint64_t *random, struct layout *layout)
{
    for (int restart = 0; restart < INVENT_RESTARTS; restart++) {
        struct invention invention = {evidence, random, layout, INVENT_WORK};
        if (complete(&invention, (struct sketch){.uncovered = evidence->occupied}))
            return true;
    }
    return false;
}

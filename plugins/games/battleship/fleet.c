#include "fleet.h"

/* ---- The table of every place where a ship can lie ---- */

struct bits locations_surround(struct bits cells, int size)
{
    return bits_or(cells, bits_neighbours(cells, ALL_AXES, size));
}

/* Appends the locations of one length from index `next` on, and returns the index after them. */
static int add_length(struct rules *rules, int length, int next)
{
    int axes = length == 1 ? 1 : rules->axes;
    for (struct bits starts = rules->board; bits_any(starts);) {
        int first = bits_take(&starts);
        for (int axis = 0; axis < axes; axis++) {
            struct bits cells = bits_line(first, AXES[axis], length, rules->size);
            if (bits_any(cells))
                rules->locations[next++] = (struct location){
                    .cells = cells,
                    .zone = rules->touch ? cells : locations_surround(cells, rules->size),
                    .first = (uint8_t)first,
                    .last = (uint8_t)cell_along(first, AXES[axis], length - 1, rules->size),
                };
        }
    }
    return next;
}

void locations_build(struct rules *rules)
{
    int next = 0;
    for (int ship = 0; ship < rules->ships; ship++) {
        struct span *span = &rules->of_length[rules->length[ship]];
        if (span->end == 0) {
            span->begin = next;
            span->end = next = add_length(rules, rules->length[ship], next);
        }
    }
}

int locations_find(const struct rules *rules, int length, int end, int other_end)
{
    int first = end < other_end ? end : other_end;
    int last = end < other_end ? other_end : end;
    const struct span *span = &rules->of_length[length];
    for (int i = span->begin; i < span->end; i++)
        if (rules->locations[i].first == first && rules->locations[i].last == last)
            return i;
    return NO_LOCATION;
}

/* ---- Laying fleets ---- */

/*
 * A player must never be left with a ship that has no room. But proving that the rest of a fleet
 * fits is a hard search, which has to be cut off. So a fleet always carries one known way to lay
 * its remaining ships. A placement is legal if that way still works after it, or a bounded search
 * finds another. Following the known way needs no search, so there is always a legal move.
 */

enum {
    SURVEY_WORK = 40000000,  /* locations tried before a fleet is called too tight */
    PLACEMENT_WORK = 100000, /* locations tried before one placement is refused */
    /* Solitaire draws its fleet by rejection, which must succeed often enough. */
    TRIAL_DRAWS = 8,
    TRIAL_ATTEMPTS = 1000000
};

struct packing {
    const struct rules *rules;
    int count;
    int ships[MAX_SHIPS]; /* those to lay, longest first */
    struct formation *formation;
    int work;
};

static bool pack_from(struct packing *packing, int depth, struct bits blocked, int cells_needed)
{
    if (depth == packing->count)
        return true;
    const struct rules *rules = packing->rules;
    if (bits_count(bits_without(rules->board, blocked)) < cells_needed)
        return false;
    int ship = packing->ships[depth];
    int length = rules->length[ship];
    struct span span = rules->of_length[length];
    /* Ships of one length can swap places, so one order of them is enough. */
    if (depth > 0 && rules->length[packing->ships[depth - 1]] == length)
        span.begin = packing->formation->location[packing->ships[depth - 1]] + 1;
    for (int i = span.begin; i < span.end && packing->work-- > 0; i++) {
        const struct location *location = &rules->locations[i];
        if (bits_meet(location->cells, blocked))
            continue;
        packing->formation->location[ship] = (uint16_t)i;
        if (pack_from(packing, depth + 1, bits_or(blocked, location->zone), cells_needed - length))
            return true;
    }
    return false;
}

/* Looks for a way to lay the ships from `first_ship` on, clear of `blocked`. */
static enum fleet_fit pack(const struct rules *rules, int first_ship, struct bits blocked, int work,
                           struct formation *formation)
{
    struct packing packing = {.rules = rules, .formation = formation, .work = work};
    int cells_needed = 0;
    for (int i = 0; i < rules->ships; i++) {
        int ship = rules->longest_first[i];
        if (ship >= first_ship) {
            packing.ships[packing.count++] = ship;
            cells_needed += rules->length[ship];
        }
    }
    if (pack_from(&packing, 0, blocked, cells_needed))
        return FLEET_FITS;
    return packing.work > 0 ? FLEET_CANNOT_FIT : FLEET_TOO_TIGHT;
}

/* The most locations of `victims` that one ship among `blockers` can take away. */
static int most_blocked(const struct rules *rules, const struct span *blockers,
                        const struct span *victims)
{
    int most = 0;
    for (int i = blockers->begin; i < blockers->end; i++) {
        int blocked = 0;
        for (int j = victims->begin; j < victims->end; j++)
            blocked += bits_meet(rules->locations[i].zone, rules->locations[j].cells);
        if (blocked > most)
            most = blocked;
    }
    return most;
}

/* True if each ship has a location left even when all before it do their worst. */
static bool is_roomy(const struct rules *rules)
{
    for (int ship = 1; ship < rules->ships; ship++) {
        const struct span *span = ship_locations(rules, ship);
        int left = span->end - span->begin;
        for (int earlier = 0; earlier < ship; earlier++)
            left -= most_blocked(rules, ship_locations(rules, earlier), span);
        if (left <= 0)
            return false;
    }
    return true;
}

static bool is_drawable(const struct rules *rules)
{
    uint64_t random = 0;
    struct formation formation;
    for (int draw = 0; draw < TRIAL_DRAWS; draw++)
        if (!fleet_draw(rules, &random, TRIAL_ATTEMPTS, &formation))
            return false;
    return true;
}

enum fleet_fit fleet_survey(struct rules *rules)
{
    int sorted = 0;
    for (int length = rules->size; length > 0; length--)
        for (int ship = 0; ship < rules->ships; ship++)
            if (rules->length[ship] == length)
                rules->longest_first[sorted++] = ship;
    enum fleet_fit fit = pack(rules, 0, (struct bits){0}, SURVEY_WORK, &rules->example);
    if (fit != FLEET_FITS)
        return fit;
    rules->roomy = is_roomy(rules);
    return rules->seats == SIDES || is_drawable(rules) ? FLEET_FITS : FLEET_TOO_TIGHT;
}

/* Makes `formation` a way to lay the later ships once this one has taken the location. */
static bool plan_rest(const struct rules *rules, const struct fleet *fleet, int ship, int location,
                      struct formation *formation)
{
    struct bits zone = rules->locations[location].zone;
    for (int later = ship + 1; later < rules->ships; later++)
        if (bits_meet(rules->locations[formation->location[later]].cells, zone))
            return pack(rules, ship + 1, bits_or(fleet->zone, zone), PLACEMENT_WORK, formation) ==
                   FLEET_FITS;
    return true;
}

bool fleet_allows(const struct rules *rules, const struct fleet *fleet, int ship, int location)
{
    if (bits_meet(rules->locations[location].cells, fleet->zone))
        return false;
    if (rules->roomy)
        return true;
    struct formation scratch = fleet->formation;
    return plan_rest(rules, fleet, ship, location, &scratch);
}

int fleet_placements(const struct rules *rules, const struct fleet *fleet, int ship, gg_move *moves)
{
    struct span span = *ship_locations(rules, ship);
    int count = 0;
    struct bits zone = fleet->zone;
    for (int location = span.begin; location < span.end; location++)
        if (!bits_meet(rules->locations[location].cells, zone))
            moves[count++] = FIRST_PLACEMENT + location;
    if (rules->roomy)
        return count;
    int allowed = 0;
    for (int i = 0; i < count; i++)
        if (fleet_allows(rules, fleet, ship, moves[i] - FIRST_PLACEMENT))
            moves[allowed++] = moves[i];
    return allowed;
}

static void occupy(const struct rules *rules, struct fleet *fleet, int ship, int location)
{
    fleet->formation.location[ship] = (uint16_t)location;
    fleet->cells = bits_or(fleet->cells, rules->locations[location].cells);
    fleet->zone = bits_or(fleet->zone, rules->locations[location].zone);
}

void fleet_place(const struct rules *rules, struct fleet *fleet, int ship, int location)
{
    if (!rules->roomy)
        plan_rest(rules, fleet, ship, location, &fleet->formation);
    occupy(rules, fleet, ship, location);
}

struct fleet fleet_from_formation(const struct rules *rules, const struct formation *formation)
{
    struct fleet fleet = {.known = true};
    for (int ship = 0; ship < rules->ships; ship++)
        occupy(rules, &fleet, ship, formation->location[ship]);
    return fleet;
}

/* Starting afresh at a clash is what keeps it uniform: moving only the ship that clashed would
   favour the formations in which the earlier ships leave little room. */
static bool draw_once(const struct rules *rules, uint64_t *random, struct formation *formation)
{
    struct bits blocked = {0};
    for (int i = 0; i < rules->ships; i++) {
        int ship = rules->longest_first[i];
        const struct span *span = ship_locations(rules, ship);
        int location = span->begin + gg_random_below(random, span->end - span->begin);
        if (bits_meet(rules->locations[location].cells, blocked))
            return false;
        blocked = bits_or(blocked, rules->locations[location].zone);
        formation->location[ship] = (uint16_t)location;
    }
    return true;
}

bool fleet_draw(const struct rules *rules, uint64_t *random, int attempts,
                struct formation *formation)
{
    *formation = (struct formation){0};
    while (attempts-- > 0)
        if (draw_once(rules, random, formation))
            return true;
    return false;
}

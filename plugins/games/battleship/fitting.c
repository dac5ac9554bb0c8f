/*
 * Covers the hits with ships, always going on at the hit that has the fewest ways to be covered.
 * It turns back once the hits lie too far apart for the ships that are left. An early wrong choice
 * can take very long to show, so the search starts again in another order, with twice the work.
 */
#include "fitting.h"

enum { FIRST_WORK = 50000, MOST_WORK = 30000000 };

struct search {
    const struct evidence *evidence;
    uint64_t *random;
    struct layout *layout;
    int work;
};

/* What the ships that are left could do for each cell that is not yet covered. */
struct survey {
    int ships;
    int latest; /* the ship that was surveyed last, which is the longest */
    int ways[BOARD_CELLS];
    struct bits reach[BOARD_CELLS]; /* the cells that one ship could cover along with it */
};

/* Of equal ships afloat, only the first that is left needs to be tried. */
static bool is_worth_trying(const struct evidence *evidence, struct partial_layout partial,
                            int ship)
{
    const int *length = evidence->rules->length;
    for (int other = 0; other < ship && !evidence->ships[ship].sunk; other++)
        if (!partial_has(partial, other) && !evidence->ships[other].sunk &&
            length[other] == length[ship])
            return false;
    return !partial_has(partial, ship);
}

/* False if the ship has no room at all. */
static bool survey_ship(struct search *search, struct partial_layout partial, int ship,
                        struct survey *survey)
{
    const struct evidence *evidence = search->evidence;
    uint16_t fitting[MAX_LOCATIONS_A_SHIP];
    int count = evidence_fitting(evidence, ship, (struct bits){0}, partial.blocked, fitting);
    survey->latest = ship;
    search->work -= BOARD_SIDE + evidence->ships[ship].count;
    for (int i = 0; i < count; i++) {
        struct bits cells = evidence->rules->locations[fitting[i]].cells;
        for (struct bits covered = bits_and(cells, partial.uncovered); bits_any(covered);) {
            int cell = bits_take(&covered);
            survey->ways[cell]++;
            survey->reach[cell] = bits_or(survey->reach[cell], cells);
        }
    }
    return count > 0;
}

static int find_tightest(const struct survey *survey, struct bits cells)
{
    int tightest = bits_take(&cells);
    while (bits_any(cells)) {
        int cell = bits_take(&cells);
        if (survey->ways[cell] < survey->ways[tightest])
            tightest = cell;
    }
    return tightest;
}

/* Counts cells of which no two can share a ship. */
static bool has_enough_ships(const struct survey *survey, struct bits cells)
{
    int needed = 0;
    for (; bits_any(cells); needed++) {
        int cell = find_tightest(survey, cells);
        if (survey->ways[cell] == 0)
            return false;
        cells = bits_without(cells, survey->reach[cell]);
    }
    return needed <= survey->ships;
}

static bool complete(struct search *search, struct partial_layout partial);

static bool try_ship(struct search *search, struct partial_layout partial, int ship,
                     struct bits wanted)
{
    uint16_t fitting[MAX_LOCATIONS_A_SHIP];
    int count = evidence_fitting(search->evidence, ship, wanted, partial.blocked, fitting);
    int start = gg_random_below(search->random, count);
    for (int i = 0; i < count && search->work > 0; i++) {
        int index = search->layout->location[ship] = fitting[(start + i) % count];
        if (complete(search,
                     partial_with(partial, ship, &search->evidence->rules->locations[index])))
            return true;
    }
    return false;
}

static bool complete(struct search *search, struct partial_layout partial)
{
    const struct rules *rules = search->evidence->rules;
    struct survey survey = {rules->ships - count_ones(partial.laid)};
    for (int i = rules->ships - 1; i >= 0; i--) {
        int ship = rules->longest_first[i];
        if (is_worth_trying(search->evidence, partial, ship) &&
            !survey_ship(search, partial, ship, &survey))
            return false;
    }
    if (!bits_any(partial.uncovered))
        return survey.ships == 0 || try_ship(search, partial, survey.latest, (struct bits){0});
    if (!has_enough_ships(&survey, partial.uncovered))
        return false;
    struct bits wanted = bits_of(find_tightest(&survey, partial.uncovered));
    int start = gg_random_below(search->random, rules->ships);
    for (int i = 0; i < rules->ships; i++) {
        int ship = (start + i) % rules->ships;
        if (is_worth_trying(search->evidence, partial, ship) &&
            try_ship(search, partial, ship, wanted))
            return true;
    }
    return false;
}

enum fitting fitting_find(const struct evidence *evidence, uint64_t *random, struct layout *layout)
{
    for (int work = FIRST_WORK; work <= MOST_WORK; work *= 2) {
        struct search search = {evidence, random, layout, work};
        if (complete(&search, (struct partial_layout){.uncovered = evidence->occupied}))
            return FITTING_FOUND;
        if (search.work > 0)
            return FITTING_IMPOSSIBLE;
    }
    return FITTING_GIVEN_UP;
}

/*
 * The estimate and the exact count both walk through every way to explain what is known: where the
 * sunk ships lay, and which ships cover the other hits and the hints. The ships that are left over
 * may lie anywhere else. The estimate lets those overlap each other, so that their numbers of
 * locations can simply be multiplied; the exact count and the list go on to lay each of them.
 */
#include "counting.h"

#include <string.h>

enum { ESTIMATE_WORK = 3000000, LIST_WORK = 300000, EXACT_WORK = 100000000 };
enum { USUAL_FLEET_CELLS = 17, FIRST_SAMPLES = 4, SHUFFLES = 25 };

struct walk {
    const struct evidence *evidence;
    void (*visit)(struct walk *walk, struct partial_formation partial, double ways);
    int work;
    struct formation formation;
    /* For the estimate and the exact count: */
    double total;
    double weight[MAX_LOCATIONS];
    /* For the list: */
    struct formation *formations; /* NULL to count them instead */
    int count, most;
};

/* How many of the ships from `from` up to `to` are yet to be laid and as long as `ship`. */
static int count_twins(const struct rules *rules, struct partial_formation partial, int ship,
                       int from, int to)
{
    int twins = 0;
    for (int other = from; other < to; other++)
        twins += !partial_has(partial, other) && rules->length[other] == rules->length[ship];
    return twins;
}

static void explain(struct walk *walk, struct partial_formation partial, double ways);

static void lay_over(struct walk *walk, struct partial_formation partial, int ship,
                     struct bits wanted, double ways)
{
    const struct candidates *candidates = &walk->evidence->ships[ship];
    walk->work -= candidates->count;
    for (int i = 0; i < candidates->count && walk->work > 0; i++) {
        const struct location *location =
            &walk->evidence->rules->locations[candidates->locations[i]];
        if (bits_within(wanted, location->cells) && !bits_meet(location->cells, partial.blocked)) {
            walk->formation.location[ship] = candidates->locations[i];
            explain(walk, partial_with(partial, ship, location), ways);
        }
    }
}

/* Of equal ships only the first is tried, and `ways` counts it for them all. */
static void explain(struct walk *walk, struct partial_formation partial, double ways)
{
    const struct rules *rules = walk->evidence->rules;
    for (int ship = 0; ship < rules->ships; ship++)
        if (!partial_has(partial, ship) && walk->evidence->ships[ship].sunk) {
            lay_over(walk, partial, ship, (struct bits){0}, ways);
            return;
        }
    if (!bits_any(partial.uncovered)) {
        walk->visit(walk, partial, ways);
        return;
    }
    for (int ship = 0; ship < rules->ships; ship++)
        if (!partial_has(partial, ship) && count_twins(rules, partial, ship, 0, ship) == 0)
            lay_over(walk, partial, ship, bits_of(bits_first(partial.uncovered)),
                     ways * count_twins(rules, partial, ship, ship, rules->ships));
}

static void weigh_free_ships(struct walk *walk, struct partial_formation partial, double ways)
{
    const struct rules *rules = walk->evidence->rules;
    uint16_t fitting[MAX_SHIPS][MAX_LOCATIONS_A_SHIP + 1];
    int room[MAX_SHIPS] = {0};
    for (int ship = 0; ship < rules->ships; ship++) {
        const struct candidates *candidates = &walk->evidence->ships[ship];
        if (partial_has(partial, ship)) {
            fitting[ship][room[ship]++] = walk->formation.location[ship];
            continue;
        }
        for (int i = 0; i < candidates->count; i++) {
            fitting[ship][room[ship]] = candidates->locations[i];
            room[ship] +=
                !bits_meet(rules->locations[candidates->locations[i]].cells, partial.blocked);
        }
        walk->work -= candidates->count;
        ways *= room[ship];
    }
    walk->total += ways;
    for (int ship = 0; ways > 0 && ship < rules->ships; ship++) {
        double share = ways / room[ship];
        for (int i = 0; i < room[ship]; i++)
            walk->weight[fitting[ship][i]] += share;
    }
}

/* Lifts one ship, shares its weight among all the locations that the others leave it, and lays it
   on one of those at random. */
static void weigh_and_move(struct walk *walk, int ship, uint64_t *random)
{
    const struct rules *rules = walk->evidence->rules;
    struct partial_formation others = {.uncovered = walk->evidence->occupied};
    for (int other = 0; other < rules->ships; other++)
        if (other != ship)
            others =
                partial_with(others, other, &rules->locations[walk->formation.location[other]]);
    uint16_t fitting[MAX_LOCATIONS_A_SHIP] = {0};
    int count = evidence_fitting(walk->evidence, ship, others.uncovered, others.blocked, fitting);
    for (int i = 0; i < count; i++)
        walk->weight[fitting[i]] += 1.0 / count;
    walk->formation.location[ship] = fitting[gg_random_below(random, count)];
}

/* Estimates by sampling, when there are too many explanations to walk through. On a crowded board a
   formation is hard to find, but easy to vary by moving one ship at a time (Gibbs sampling). */
static void weigh_samples(struct walk *walk)
{
    uint64_t random = 0;
    walk->total = 0;
    memset(walk->weight, 0, sizeof walk->weight);
    for (int i = 0; i < FIRST_SAMPLES; i++) {
        if (!evidence_sample(walk->evidence, &random, &walk->formation))
            continue;
        walk->total += (double)SHUFFLES;
        for (int shuffle = 0; shuffle < SHUFFLES; shuffle++)
            for (int ship = 0; ship < walk->evidence->rules->ships; ship++)
                weigh_and_move(walk, ship, &random);
    }
}

/* A fleet larger than the classic one has more shots that are hard to explain. It gets less work
   for each, which bounds the work of a whole game. */
static int work_for(const struct rules *rules, int work)
{
    int cells = 0;
    for (int ship = 0; ship < rules->ships; ship++)
        cells += rules->length[ship];
    for (int i = 0; i < 3 && cells > USUAL_FLEET_CELLS; i++)
        work = work / cells * USUAL_FLEET_CELLS;
    return work;
}

static void add_up_weights(const struct rules *rules, const struct walk *walk, struct odds *odds)
{
    for (int length = 1; length <= rules->size; length++)
        for (int i = rules->of_length[length].begin; i < rules->of_length[length].end; i++) {
            if (walk->weight[i] == 0)
                continue;
            double chance = walk->weight[i] / walk->total;
            bool is_found = bits_meet(rules->locations[i].cells, walk->evidence->occupied);
            double *share = is_found ? odds->found : odds->unfound[length];
            for (struct bits cells = rules->locations[i].cells; bits_any(cells);) {
                int cell = bits_take(&cells);
                share[cell] += chance;
                odds->any[cell] += chance;
            }
        }
}

bool counting_estimate(const struct evidence *evidence, struct odds *odds)
{
    const struct rules *rules = evidence->rules;
    struct walk walk = {evidence, weigh_free_ships, work_for(rules, ESTIMATE_WORK)};
    explain(&walk, (struct partial_formation){.uncovered = evidence->occupied}, 1);
    *odds = (struct odds){.fleets = walk.total};
    if (walk.work <= 0)
        weigh_samples(&walk);
    add_up_weights(rules, &walk, odds);
    return walk.total > 0;
}

static void take_formation(struct walk *walk)
{
    int ships = walk->evidence->rules->ships;
    if (!walk->formations) {
        walk->total++;
        walk->work -= ships;
        for (int ship = 0; ship < ships; ship++)
            walk->weight[walk->formation.location[ship]]++;
    } else if (walk->count < walk->most) {
        walk->formations[walk->count++] = walk->formation;
    } else {
        walk->work = 0;
    }
}

/* Lays the free ships from the `next` longest on. Equal ships take their locations in order. */
static void lay_free_ships(struct walk *walk, struct partial_formation partial, int next,
                           int previous)
{
    const struct rules *rules = walk->evidence->rules;
    while (next < rules->ships && partial_has(partial, rules->longest_first[next]))
        next++;
    if (next == rules->ships) {
        take_formation(walk);
        return;
    }
    int ship = rules->longest_first[next];
    const struct candidates *candidates = &walk->evidence->ships[ship];
    int earliest = previous < ship_locations(rules, ship)->end ? previous : 0;
    walk->work -= candidates->count;
    for (int i = 0; i < candidates->count && walk->work > 0; i++) {
        int index = walk->formation.location[ship] = candidates->locations[i];
        if (index >= earliest && !bits_meet(rules->locations[index].cells, partial.blocked))
            lay_free_ships(walk, partial_with(partial, ship, &rules->locations[index]), next + 1,
                           index);
    }
}

static void list_free_ships(struct walk *walk, struct partial_formation partial, double ways)
{
    (void)ways;
    lay_free_ships(walk, partial, 0, 0);
}

int counting_list(const struct evidence *evidence, struct formation *formations, int most)
{
    struct walk walk = {evidence, list_free_ships, LIST_WORK, .formations = formations,
                        .most = most};
    explain(&walk, (struct partial_formation){.uncovered = evidence->occupied}, 1);
    return walk.work > 0 ? walk.count : 0;
}

bool counting_exact(const struct evidence *evidence, double chances[BOARD_CELLS])
{
    const struct rules *rules = evidence->rules;
    struct walk walk = {evidence, list_free_ships, EXACT_WORK};
    explain(&walk, (struct partial_formation){.uncovered = evidence->occupied}, 1);
    if (walk.work <= 0 || walk.total == 0)
        return false;
    struct odds odds = {0};
    add_up_weights(rules, &walk, &odds);
    memcpy(chances, odds.any, sizeof odds.any);
    return true;
}

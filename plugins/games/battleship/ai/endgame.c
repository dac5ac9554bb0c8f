/*
 * Every fleet takes the same number of hits, so the best plan is the one with the fewest misses,
 * summed over all fleets. A shot splits the fleets by its outcome, and each part is solved alone.
 *
 * The likeliest cell is nearly always right, so the search is limited in how often it may depart
 * from it along any one line of play. With no departures it compares first shots by the greedy play
 * that follows them, and with a few it finds the proven optima of small boards. It allows more,
 * round by round, until the effort is spent.
 */
#include "endgame.h"

#include "../fleet.h"

#include <string.h>

enum { WIDTH = 6, FIRST_WIDTH = 10, MAX_DEPARTURES = 6, SOLVED = 255, WORK_A_NODE = 8 };
enum { OVERRUN = 3, WORK_A_FLEET = 1000 }; /* limit a round that began before `effort` ran out */
enum { MISSES_A_GAIN = 25, LEAST_GAIN = 2 };
enum { MISS = 0, HIT = BOARD_SIDE + 1 }; /* outcomes; between them, a sink by its length */

/* Some of the fleets, as a stretch of `endgame->fleets`, which may be reordered. */
struct position {
    uint16_t *fleets;
    int count;
    struct bits hit;
};

struct plan {
    int misses, cell;
    bool solved; /* more departures would change nothing */
};

static struct plan solve(struct endgame *endgame, struct position position, int departures,
                         int width);

static int outcome_of_hit(const struct endgame *endgame, int fleet, int cell, struct bits hit)
{
    const struct rules *rules = endgame->rules;
    for (int ship = 0; ship < rules->ships; ship++) {
        struct bits cells = rules->locations[endgame->formations[fleet].location[ship]].cells;
        if (bits_has(cells, cell))
            return bits_within(cells, hit) ? rules->length[ship] : HIT;
    }
    return MISS;
}

/* Moves the fleets that give this outcome to the front, and returns how many they are. */
static int gather(const struct endgame *endgame, struct position position, int cell, int outcome)
{
    int count = 0;
    for (int i = 0; i < position.count; i++) {
        uint16_t fleet = position.fleets[i];
        position.fleets[i] = position.fleets[count];
        position.fleets[count] = fleet;
        count += outcome == MISS ? !bits_has(endgame->cells[fleet], cell)
                                 : outcome_of_hit(endgame, fleet, cell, position.hit) == outcome;
    }
    return count;
}

/* The plan that starts with this shot. It is abandoned once it has `limit` misses. */
static struct plan shoot(struct endgame *endgame, struct position rest, int cell, int departures,
                         int limit)
{
    struct position part = {rest.fleets, gather(endgame, rest, cell, MISS), rest.hit};
    struct plan plan = {part.count, cell, true};
    bits_add(&rest.hit, cell);
    endgame->work -= rest.count;
    for (;;) {
        struct plan after = solve(endgame, part, departures, departures > 0 ? WIDTH : 1);
        plan.misses += after.misses;
        plan.solved &= after.solved;
        rest.fleets += part.count;
        rest.count -= part.count;
        if (rest.count == 0 || plan.misses >= limit)
            return plan;
        int outcome = outcome_of_hit(endgame, rest.fleets[0], cell, rest.hit);
        part = (struct position){rest.fleets, gather(endgame, rest, cell, outcome), rest.hit};
    }
}

/* Lists up to `width` cells to try, likeliest first. */
static int list_shots(struct endgame *endgame, struct position position, struct bits doubtful,
                      int width, int *shots)
{
    int merit[BOARD_CELLS] = {0};
    for (int i = 0; i < position.count; i++)
        for (struct bits cells = bits_and(endgame->cells[position.fleets[i]], doubtful);
             bits_any(cells);)
            merit[bits_take(&cells)] += 2;
    int count = 0;
    while (bits_any(doubtful)) {
        int cell = bits_take(&doubtful);
        merit[cell] += bits_has(endgame->favoured, cell);
        int place = count < width ? count++ : width;
        for (; place > 0 && merit[shots[place - 1]] < merit[cell]; place--)
            shots[place] = shots[place - 1];
        shots[place] = cell;
    }
    endgame->work -= position.count;
    return count;
}

/* Whether greedy play after this shot is too far behind to be worth a deeper search, which saves
   only a few misses in a hundred. */
static bool is_hopeless(struct endgame *endgame, struct position position, int cell, int to_beat)
{
    int limit = to_beat + to_beat / MISSES_A_GAIN + LEAST_GAIN;
    return shoot(endgame, position, cell, 0, limit + 1).misses > limit;
}

static struct plan try_shots(struct endgame *endgame, struct position position,
                             struct bits doubtful, int departures, int width)
{
    int shots[FIRST_WIDTH + 1] = {0};
    int count = list_shots(endgame, position, doubtful, width, shots);
    struct plan best = shoot(endgame, position, shots[0], departures, INT32_MAX);
    /* Of two fleets that differ, either is as good a guess. */
    bool solved = best.solved && (departures > 0 || position.count == 2);
    for (int i = 1; i < count && position.count > 2 && endgame->work > 0; i++) {
        if (departures > 1 && is_hopeless(endgame, position, shots[i], best.misses))
            continue;
        struct plan plan =
            shoot(endgame, position, shots[i], departures > 0 ? departures - 1 : 0, best.misses);
        solved &= plan.solved;
        if (plan.misses < best.misses)
            best = plan;
    }
    best.solved = solved;
    return best;
}

static struct plan solve(struct endgame *endgame, struct position position, int departures,
                         int width)
{
    if (position.count < 2 || endgame->work <= 0)
        return (struct plan){0, NO_CELL, true};
    struct bits any = {0};
    struct bits all = endgame->rules->board;
    uint64_t key = position.hit.low * UINT64_C(0x9e3779b97f4a7c15) + position.hit.high;
    key = gg_random(&key);
    for (int i = 0; i < position.count; i++) {
        any = bits_or(any, endgame->cells[position.fleets[i]]);
        all = bits_and(all, endgame->cells[position.fleets[i]]);
        key += endgame->keys[position.fleets[i]];
    }
    endgame->work -= WORK_A_NODE + position.count;
    struct bits certain = bits_without(all, position.hit);
    if (bits_equal(any, all))
        return (struct plan){0, NO_CELL, true};
    struct endgame_entry *entry = &endgame->memo[key & endgame->memo_mask];
    if (entry->check == key >> 32 && entry->departures >= departures)
        return (struct plan){entry->misses, entry->cell, entry->departures == SOLVED};
    /* A cell that is a hit in every fleet is shot first: it costs no miss, and may sink a ship. */
    struct plan plan =
        bits_any(certain) ? shoot(endgame, position, bits_first(certain), departures, INT32_MAX)
                          : try_shots(endgame, position, bits_without(any, all), departures, width);
    if (plan.misses <= UINT16_MAX)
        *entry =
            (struct endgame_entry){(uint32_t)(key >> 32), (uint16_t)plan.misses, (uint8_t)plan.cell,
                                   (uint8_t)(plan.solved ? SOLVED : departures)};
    return plan;
}

/* The memo starts empty, so that a shot depends on the position and not on earlier games. */
static void prepare(struct endgame *endgame)
{
    enum { WORK_AN_ENTRY = 64 };
    uint32_t size = 1024;
    while (size < ENDGAME_MEMO_SIZE && size < endgame->work / WORK_AN_ENTRY &&
           size < (uint32_t)(4 * endgame->count * endgame->count))
        size *= 2;
    memset(endgame->memo, 0, size * sizeof *endgame->memo);
    endgame->memo_mask = size - 1;
    uint64_t random = 0;
    for (int i = 0; i < endgame->count; i++) {
        endgame->fleets[i] = (uint16_t)i;
        endgame->keys[i] = gg_random(&random);
        endgame->cells[i] = fleet_from_formation(endgame->rules, &endgame->formations[i]).cells;
    }
}

int endgame_shoot(struct endgame *endgame, struct bits hit, struct bits favoured, int64_t effort)
{
    int64_t work = OVERRUN * effort + (int64_t)WORK_A_FLEET * endgame->count;
    endgame->favoured = favoured;
    endgame->work = work;
    prepare(endgame);
    struct position position = {endgame->fleets, endgame->count, hit};
    struct plan best = {0, NO_CELL, false};
    int64_t spent = 0;
    for (int departures = 0; departures <= MAX_DEPARTURES && !best.solved && spent <= effort;
         departures++) {
        struct plan plan =
            solve(endgame, position, departures, departures > 0 ? FIRST_WIDTH : WIDTH);
        if (endgame->work <= 0)
            break;
        best = plan;
        spent = work - endgame->work;
    }
    return best.cell;
}

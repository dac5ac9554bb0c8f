/*
 * Uniform fleets crowd the centre, and good shooters start there. Always hugging the edge is worse,
 * once it is noticed. So locations are weighted until every cell is equally likely to hold a ship.
 * Each cell has a factor, a location weighs the product of its cells', and round after round the
 * factors of cells that are covered too seldom are raised.
 *
 * Ships that touch are found together, so layouts where none do come first.
 */
#include "even_spread.h"

#include "../locations.h"

#include <math.h>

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
        /* A location feels the change of all its cells, so each takes only a small step. */
        for (struct bits cells = rules->board; bits_any(cells);) {
            int cell = bits_take(&cells);
            factors[cell] *= sqrt(sqrt(sqrt(even / coverage[cell])));
        }
    }
}

static bool draw_once(const struct even_spread *spread, const struct rules *rules, bool apart,
                      uint64_t *random, struct layout *layout)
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
        layout->location[ship] = (uint16_t)index;
    }
    return true;
}

bool even_spread_draw(const struct even_spread *spread, const struct rules *rules, uint64_t *random,
                      int attempts, struct layout *layout)
{
    *layout = (struct layout){0};
    for (int attempt = 0; attempt < attempts; attempt++)
        if (draw_once(spread, rules, attempt < ATTEMPTS_APART, random, layout))
            return true;
    return false;
}

/* A way of drawing fleets that gives a shooter's map of chances nothing to go by. */
#ifndef BATTLESHIP_AI_EVEN_SPREAD_H
#define BATTLESHIP_AI_EVEN_SPREAD_H

#include "../battleship.h"

struct even_spread {
    /* For each length, the running total of its locations' chances: it ends at 1. */
    double cumulative[MAX_LOCATIONS];
};

void even_spread_fit(struct even_spread *spread, const struct rules *rules);

/* As fleet_draw(), but by those chances. */
bool even_spread_draw(const struct even_spread *spread, const struct rules *rules, uint64_t *random,
                      int attempts, struct layout *layout);

#endif

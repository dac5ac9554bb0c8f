/* A way of drawing fleets that gives a shooter's map of chances nothing to go by. */
#ifndef BATTLESHIP_AI_CAMOUFLAGE_H
#define BATTLESHIP_AI_CAMOUFLAGE_H

#include "../battleship.h"

struct camouflage {
    /* For each length, the running total of its berths' chances: it ends at 1. */
    double cumulative[MAX_BERTHS];
};

void camouflage_fit(struct camouflage *camouflage, const struct rules *rules);

/* As fleet_draw(), but by those chances. */
bool camouflage_draw(const struct camouflage *camouflage, const struct rules *rules,
                     uint64_t *random, int attempts, struct layout *layout);

#endif

/* Where the AI lays its fleet. */
#ifndef BATTLESHIP_AI_PLACEMENT_H
#define BATTLESHIP_AI_PLACEMENT_H

#include "../battleship.h"

/* Chances for drawing fleets so that every cell is about as likely to hold a ship as any other. */
struct even_spread {
    /* For each length, the running total of its locations' chances: it ends at 1. */
    double cumulative[MAX_LOCATIONS];
};

void even_spread_fit(struct even_spread *spread, const struct rules *rules);

enum { FORMATION_CLASSES = 3 };

struct placer {
    const struct rules *rules;
    const struct even_spread *spread; /* NULL to draw uniformly */
    uint64_t key;
    /* Set by placer_init(): */
    int founders;
    struct formation formations[FORMATION_CLASSES];
    uint64_t hashes[FORMATION_CLASSES];
};

void placer_init(struct placer *placer, const struct rules *rules, const struct even_spread *spread,
                 uint64_t key);

/* Draws the formation for game `number`. Any three games running get three different formations
   where the rules allow. */
struct formation placer_plan(const struct placer *placer, uint64_t number, uint64_t seed);

#endif

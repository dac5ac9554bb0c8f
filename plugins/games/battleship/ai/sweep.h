/* A visible pattern of shots that no ship can hide from. */
#ifndef BATTLESHIP_AI_SWEEP_H
#define BATTLESHIP_AI_SWEEP_H

#include "../battleship.h"

struct sweep {
    int count;
    uint8_t order[BOARD_CELLS]; /* every cell, those of the pattern first */
    struct bits pattern;
};

/* Picks one game's pattern, and the corner and direction that it is swept from. */
void sweep_plan(struct sweep *sweep, const struct rules *rules, uint64_t *random);

/* The first of `cells` in the sweep's order, or NO_CELL. */
int sweep_next(const struct sweep *sweep, struct bits cells);

#endif

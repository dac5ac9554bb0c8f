/* The easy and hard levels. Both sweep the board in a pattern; hard also follows up its hits. */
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

/* The hard level's shot: it sweeps until a hit, and then chases that ship as a person would. */
int chase_shoot(const struct rules *rules, const struct waters *waters, const struct sweep *sweep,
                uint64_t *random);

#endif

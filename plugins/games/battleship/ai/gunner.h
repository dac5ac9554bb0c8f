/* The expert's shooting: it counts, then hunts or searches, and remembers what it decided. */
#ifndef BATTLESHIP_AI_GUNNER_H
#define BATTLESHIP_AI_GUNNER_H

#include "counting.h"

struct gunner;

/* NULL if out of memory. Close it with free(). */
struct gunner *gunner_open(const struct rules *rules);

/* The best cells, or none if bounded work finds no fleet that fits. The gunner looks at the board
   through one of its symmetries, which varies its play at no cost. */
struct bits gunner_aim(struct gunner *gunner, const struct waters *waters, int symmetry);

/* Each cell's chance of a hit: exact if the fleets can be listed. False if there is no estimate. */
bool gunner_chances(struct gunner *gunner, const struct waters *waters,
                    double chances[BOARD_CELLS]);

#endif

/* The expert's shooting: it counts, then hunts or searches, and remembers what it decided. */
#ifndef BATTLESHIP_AI_SHOOTER_H
#define BATTLESHIP_AI_SHOOTER_H

#include "counting.h"

struct shooter;

/* NULL if out of memory. Close it with free(). */
struct shooter *shooter_open(const struct rules *rules, int effort);

/* The best cells, or none if bounded work finds no fleet that fits. The shooter looks at the board
   through one of its symmetries, which varies its play at no cost. */
struct bits shooter_aim(struct shooter *shooter, const struct waters *waters, int symmetry);

/* Each cell's chance of a hit: exact if the fleets can be counted. False if there is no estimate.
 */
bool shooter_chances(struct shooter *shooter, const struct waters *waters,
                     double chances[BOARD_CELLS]);

#endif

/*
 * The expert's shooting. It counts the possible fleets, then chooses by the hunt if they are many,
 * or by the endgame search if they are few, and caches the choice.
 */
#ifndef BATTLESHIP_AI_SHOOTER_H
#define BATTLESHIP_AI_SHOOTER_H

#include "counting.h"

struct shooter;

/* NULL if out of memory. Close it with free(). */
struct shooter *shooter_open(const struct rules *rules, int effort);

/* The best cells to shoot at, or none if no fleet that fits was found within the work allowed. The
   board is first mirrored or turned by `symmetry`, so that games differ without worse play. */
struct bits shooter_aim(struct shooter *shooter, const struct waters *waters, int symmetry);

/* Each cell's chance of a hit: exact if the fleets can be counted. False if no fleet is found. */
bool shooter_chances(struct shooter *shooter, const struct waters *waters,
                     double chances[BOARD_CELLS]);

#endif

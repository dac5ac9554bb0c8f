/* The hard level: sweep until a hit, then chase the ship down as a person would. */
#ifndef BATTLESHIP_AI_CHASE_H
#define BATTLESHIP_AI_CHASE_H

#include "sweep.h"

int chase_shoot(const struct rules *rules, const struct waters *waters, const struct sweep *sweep,
                uint64_t *random);

#endif

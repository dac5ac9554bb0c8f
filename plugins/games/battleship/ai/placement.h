/* Where the AI lays its fleet. */
#ifndef BATTLESHIP_AI_PLACEMENT_H
#define BATTLESHIP_AI_PLACEMENT_H

#include "../battleship.h"

/* Draws the layout for game `number`. Under one key, any three games running get three different
   layouts where the rules allow. */
struct layout placement_plan(const struct rules *rules, uint64_t key, uint64_t number,
                             uint64_t seed);

#endif

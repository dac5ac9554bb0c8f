/* Where to shoot while too many fleets are possible to search them all. */
#ifndef BATTLESHIP_AI_HUNT_H
#define BATTLESHIP_AI_HUNT_H

#include "counting.h"

/* Few cells that between them meet every place left for the shortest ship afloat. There are none
   if ships may lie diagonally. */
struct bits hunt_net(const struct evidence *evidence, struct bits unshot);

/* The best of the unshot cells; several if they tie. */
struct bits hunt_best(const struct evidence *evidence, const struct odds *odds, struct bits unshot,
                      struct bits net);

#endif

/* Where to shoot while too many fleets are possible to search them all. */
#ifndef BATTLESHIP_AI_HUNT_H
#define BATTLESHIP_AI_HUNT_H

#include "counting.h"

/* Few cells that between them meet every place left for the shortest ship afloat. */
struct net {
    struct bits cells; /* none if ships may lie diagonally */
    double bonus;
};

struct net hunt_net(const struct evidence *evidence, struct bits unshot);

/* The best of the unshot cells; several if they tie. */
struct bits hunt_best(const struct odds *odds, struct bits unshot, struct net net, bool wounded);

#endif

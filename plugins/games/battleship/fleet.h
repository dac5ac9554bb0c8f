/* Laying fleets: whether they fit, where the next ship may go, and drawing one at random. */
#ifndef BATTLESHIP_FLEET_H
#define BATTLESHIP_FLEET_H

#include "battleship.h"

enum fleet_fit { FLEET_FITS, FLEET_CANNOT_FIT, FLEET_TOO_TIGHT };

/* Fills in `longest_first`, `roomy` and `example`, within a fixed amount of work. */
enum fleet_fit fleet_survey(struct rules *rules);

/* Whether ship number `ship` may take the location and leave room for those after it. */
bool fleet_allows(const struct rules *rules, const struct fleet *fleet, int ship, int location);

/* Lists the moves that fleet_allows(), and returns how many. There is always one. */
int fleet_placements(const struct rules *rules, const struct fleet *fleet, int ship,
                     gg_move *moves);

/* Lays a ship where it is allowed. */
void fleet_place(const struct rules *rules, struct fleet *fleet, int ship, int location);

/* The whole fleet that lies as the layout says. */
struct fleet fleet_from_layout(const struct rules *rules, const struct layout *layout);

/* Draws uniformly from all legal layouts, unless `attempts` are not enough. */
bool fleet_draw(const struct rules *rules, uint64_t *random, int attempts, struct layout *layout);

#endif

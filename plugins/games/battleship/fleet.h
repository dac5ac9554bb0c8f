/* Where ships can lie: the table of locations, whether a fleet fits, and random fleets. */
#ifndef BATTLESHIP_FLEET_H
#define BATTLESHIP_FLEET_H

#include "battleship.h"

enum { NO_LOCATION = -1 };

/* Fills in `locations` and `of_length` for the lengths in the fleet. */
void locations_build(struct rules *rules);

/* The cells and all that touch them, at a side or a corner. */
struct bits locations_surround(struct bits cells, int size);

/* The location of that length with these ends, in either order, or NO_LOCATION. */
int locations_find(const struct rules *rules, int length, int end, int other_end);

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

/* The whole fleet that lies as the formation says. */
struct fleet fleet_from_formation(const struct rules *rules, const struct formation *formation);

/* Draws uniformly from all legal formations, unless `attempts` are not enough. */
bool fleet_draw(const struct rules *rules, uint64_t *random, int attempts,
                struct formation *formation);

#endif

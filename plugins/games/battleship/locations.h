/* The table of every place where a ship can lie. */
#ifndef BATTLESHIP_LOCATIONS_H
#define BATTLESHIP_LOCATIONS_H

#include "battleship.h"

enum { NO_LOCATION = -1 };

/* Fills in `locations` and `of_length` for the lengths in the fleet. */
void locations_build(struct rules *rules);

/* The cells and all that touch them, at a side or a corner. */
struct bits locations_surround(struct bits cells, int size);

/* The location of that length with these ends, in either order, or NO_LOCATION. */
int locations_find(const struct rules *rules, int length, int end, int other_end);

#endif

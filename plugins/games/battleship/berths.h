/* The table of every place where a ship can lie. */
#ifndef BATTLESHIP_BERTHS_H
#define BATTLESHIP_BERTHS_H

#include "battleship.h"

enum { NO_BERTH = -1 };

/* Fills in `berths` and `of_length` for the lengths in the fleet. */
void berths_build(struct rules *rules);

/* The cells and all that touch them, at a side or a corner. */
struct bits berths_surround(struct bits cells, int size);

/* The berth of that length with these ends, in either order, or NO_BERTH. */
int berths_find(const struct rules *rules, int length, int end, int other_end);

#endif

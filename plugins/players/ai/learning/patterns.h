/* Lays out a network for a game: lines and blocks of cells, all over its grids. */
#ifndef AI_PATTERNS_H
#define AI_PATTERNS_H

#include "survey.h"

/* Fills in all of a zeroed network but its weights. `symmetries` is as from symmetries_find().
   False if out of memory. The caller frees the network's patterns either way. */
bool patterns_lay_out(struct network *network, int seats, const struct survey *survey,
                      unsigned symmetries);

#endif

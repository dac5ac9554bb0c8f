/*
 * Finds the ways in which a game's grids can be mirrored or turned without changing the game. Each
 * is tested by playing random games, and copying them in the mirror, move for move.
 */
#ifndef AI_SYMMETRY_H
#define AI_SYMMETRY_H

#include "walk.h"

/* A symmetry is a number below MIRRORINGS, made of these bits. */
enum { FLIPS_COLUMNS = 1, FLIPS_ROWS = 2, TRANSPOSES = 4, MIRRORINGS = 8 };

/* Where a cell goes on a grid of this size. A grid that is not square is never transposed. */
struct gg_point symmetry_apply(int symmetry, struct gg_point cell, struct gg_point size);

/* Returns a bit for each symmetry that holds, such as bit 0 for no change. It uses three walks. */
unsigned symmetries_find(struct walk walks[3]);

#endif

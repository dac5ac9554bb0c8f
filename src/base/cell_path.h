/* Points of a grid, and rows of them. */
#ifndef BASE_CELL_PATH_H
#define BASE_CELL_PATH_H

#include "gridgames.h"

static inline bool point_is(struct gg_point one, struct gg_point other)
{
    return one.column == other.column && one.row == other.row;
}

static inline bool point_is_on_grid(struct gg_point at, int columns, int rows)
{
    return at.column >= 0 && at.column < columns && at.row >= 0 && at.row < rows;
}

bool path_starts_with(const struct gg_path *path, const struct gg_path *start);
bool path_is_on_grid(const struct gg_path *path, int columns, int rows);

#endif

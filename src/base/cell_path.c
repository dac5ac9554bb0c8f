#include "base/cell_path.h"

bool path_starts_with(const struct gg_path *path, const struct gg_path *start)
{
    int same = 0;
    while (same < start->count && same < path->count &&
           point_is(path->cells[same], start->cells[same]))
        same++;
    return same == start->count;
}

bool path_is_on_grid(const struct gg_path *path, int columns, int rows)
{
    if (path->count < 0 || path->count > GG_MAX_SIDE)
        return false;
    for (const struct gg_point *at = path->cells; at < path->cells + path->count; at++)
        if (!point_is_on_grid(*at, columns, rows))
            return false;
    return true;
}

/*
 * Let the shortest ship have length n. A straight ship meets one of any n diagonal stripes that
 * lie side by side, so every nth stripe finds them all. A diagonal ship could lie between those
 * stripes, but no ship can lie within the mesh of every nth row and every nth column.
 */
#include "sweep.h"

static bool in_pattern(const struct rules *rules, struct gg_point point, int spacing, int offset)
{
    if (rules->axes == STRAIGHT_AXES)
        return (point.column + point.row) % spacing == offset;
    /* Starting as far from the edge as it can gives the mesh the fewest cells. */
    return point.column % spacing == spacing - 1 || point.row % spacing == spacing - 1;
}

void sweep_plan(struct sweep *sweep, const struct rules *rules, uint64_t *random)
{
    int spacing = rules->length[rules->longest_first[rules->ships - 1]];
    int offset = gg_random_below(random, spacing);
    int symmetry = gg_random_below(random, SYMMETRIES);
    struct bits pattern = {0};
    for (struct bits cells = rules->board; bits_any(cells);) {
        int cell = bits_take(&cells);
        if (in_pattern(rules, cell_point(cell), spacing, offset))
            bits_add(&pattern, cell);
    }
    *sweep = (struct sweep){0};
    for (struct bits cells = pattern; bits_any(cells);) {
        int cell = cell_mirror(bits_take(&cells), symmetry, rules->size);
        sweep->order[sweep->count++] = (uint8_t)cell;
        bits_add(&sweep->pattern, cell);
    }
    for (struct bits cells = bits_without(rules->board, pattern); bits_any(cells);)
        sweep->order[sweep->count++] =
            (uint8_t)cell_mirror(bits_take(&cells), symmetry, rules->size);
}

int sweep_next(const struct sweep *sweep, struct bits cells)
{
    for (int i = 0; i < sweep->count; i++)
        if (bits_has(cells, sweep->order[i]))
            return sweep->order[i];
    return NO_CELL;
}

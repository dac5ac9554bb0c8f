#include "locations.h"

struct bits locations_surround(struct bits cells, int size)
{
    struct bits zone = cells;
    while (bits_any(cells)) {
        int cell = bits_take(&cells);
        for (int axis = 0; axis < ALL_AXES; axis++)
            for (int way = -1; way <= 1; way += 2) {
                int neighbour = cell_along(cell, AXES[axis], way, size);
                if (neighbour != NO_CELL)
                    bits_add(&zone, neighbour);
            }
    }
    return zone;
}

/* Appends the locations of one length from index `next` on, and returns the index after them. */
static int add_length(struct rules *rules, int length, int next)
{
    int axes = length == 1 ? 1 : rules->axes;
    for (struct bits starts = rules->board; bits_any(starts);) {
        int first = bits_take(&starts);
        for (int axis = 0; axis < axes; axis++) {
            struct bits cells = bits_line(first, AXES[axis], length, rules->size);
            if (bits_any(cells))
                rules->locations[next++] = (struct location){
                    .cells = cells,
                    .zone = rules->touch ? cells : locations_surround(cells, rules->size),
                    .first = (uint8_t)first,
                    .last = (uint8_t)cell_along(first, AXES[axis], length - 1, rules->size),
                };
        }
    }
    return next;
}

void locations_build(struct rules *rules)
{
    int next = 0;
    for (int ship = 0; ship < rules->ships; ship++) {
        struct span *span = &rules->of_length[rules->length[ship]];
        if (span->end == 0) {
            span->begin = next;
            span->end = next = add_length(rules, rules->length[ship], next);
        }
    }
}

int locations_find(const struct rules *rules, int length, int end, int other_end)
{
    int first = end < other_end ? end : other_end;
    int last = end < other_end ? other_end : end;
    const struct span *span = &rules->of_length[length];
    for (int i = span->begin; i < span->end; i++)
        if (rules->locations[i].first == first && rules->locations[i].last == last)
            return i;
    return NO_LOCATION;
}

/* A grid's layout as the host keeps it: within its limits, and with every label filled in. */
#ifndef BASE_GRID_LAYOUT_H
#define BASE_GRID_LAYOUT_H

#include "gridgames.h"

/* Brings a layout within its limits and fills in its labels, whatever bytes it holds. The other
   functions need a layout that has been through this. */
void grid_layout_complete(struct gg_layout *layout);

bool grid_layout_is_label(const char label[GG_LABEL_SIZE]);
bool grid_layout_has_dark(const struct gg_layout *layout);
/* The longest of the first `count` labels. */
int grid_layout_label_width(const char (*labels)[GG_LABEL_SIZE], int count);

/* Fills in the cell's name, and returns it. */
const char *grid_layout_name(const struct gg_layout *layout, struct gg_point at,
                             char name[GG_NAME_SIZE]);

/* `index` is a column or a row, and `block` the size of the blocks along that axis, or 0. The first
   says how many lines between blocks come before it, and the second whether one comes just
   before. */
static inline int grid_layout_blocks_before(int index, int block)
{
    return block > 0 ? index / block : 0;
}

static inline bool grid_layout_starts_block(int index, int block)
{
    return block > 0 && index > 0 && index % block == 0;
}

#endif

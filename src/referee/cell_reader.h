/* Reads text that is made of a grid's cells, by the labels of its layout. */
#ifndef REFEREE_CELL_READER_H
#define REFEREE_CELL_READER_H

#include "gridgames.h"

enum cell_spelling {
    CELLS_BY_NAME, /* "C2" */
    CELLS_AS_TYPED /* also "c 2", "2c", "3,2", "3 2" and "(3, 2)" */
};

/* Reads one cell or several, as in "c3-d4", "c3xe5" and "c3 d4". False unless that is all of the
   text. A cell may lie beyond the grid's last column or row. */
bool read_cells(const struct gg_layout *layout, const char *text, enum cell_spelling spelling,
                struct gg_path *path);

#endif

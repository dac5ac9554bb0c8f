/* Narrows a picture's legal moves down, one picked cell after another. */
#ifndef PICTURE_PICKING_H
#define PICTURE_PICKING_H

#include "base/cell_path.h"
#include "picture/picture.h"

enum { MOST_WHOLE_MOVES = 64 };

struct picking {
    struct gg_path picked;
    /* The cells that may be picked next, row by row: */
    bool is_next[GG_MAX_SIDE * GG_MAX_SIDE];
    int next_count;
    bool goes_further; /* some move needs still more cells than that */
    /* The moves that need no more. Before any is picked, those that no cell stands for. */
    int whole[MOST_WHOLE_MOVES];
    int whole_count;
};

/* Works out what may follow those cells. Of a picture without targets, nothing may. */
void picking_set(struct picking *picking, const struct picture *picture, struct gg_path picked);

#endif

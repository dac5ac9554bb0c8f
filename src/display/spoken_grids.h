/* A picture's grids in words: for a screen reader, and what lines of text cannot draw. */
#ifndef DISPLAY_SPOKEN_GRIDS_H
#define DISPLAY_SPOKEN_GRIDS_H

#include "base/buffer.h"
#include "picture/picture.h"

/* A line for each row, which names the cells that are not empty. */
void spoken_grids_add(struct buffer *out, const struct picture *picture);
/* A line for each grid that has pieces, which names them and says how they are. */
void spoken_grids_add_pieces(struct buffer *out, const struct picture *picture);
/* A sentence on what lies along the grid's edges, by their words or else their symbols. It adds
   nothing if they are all bare. */
void spoken_grids_add_edges(struct buffer *out, const struct picture_grid *grid, bool in_words);

enum grid_part { PART_CELL, PART_ROW, PART_COLUMN, PART_CHANGES /* by the last move */ };

/* Adds a line for each grid that has a part of this name. */
void spoken_grids_add_part(struct buffer *out, const struct picture *picture, enum grid_part part,
                           const char *name);

#endif

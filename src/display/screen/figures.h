/* The shapes of large marks, tiles and hulls. */
#ifndef DISPLAY_SCREEN_FIGURES_H
#define DISPLAY_SCREEN_FIGURES_H

#include "display/screen/raster.h"

/* Draws the figure in a cell. `letter` is for a raster without half blocks. */
void figure_draw(struct raster *raster, struct area cell, enum gg_figure figure, enum hue hue,
                 char letter);
/* Draws a stone that fills its cell, whatever the cell's shape. */
void figure_draw_stone(struct raster *raster, struct area cell, enum hue hue, bool is_hollow);
/* Draws a disc or a tile that leaves a dot of the frame free, below it and to its right. */
void figure_draw_in_frame(struct raster *raster, struct area cell, bool is_round, enum hue hue);
/* Whether such a tile has room for the text in large digits, and drawing those. */
bool figure_fits_number(const struct raster *raster, struct area cell, const char *text);
void figure_draw_number(struct raster *raster, struct area cell, const char *digits, enum hue hue);
/* Whether the figure, in so many rows, is a picture of the symbol, which then need not be written
   on it. */
bool figure_depicts(enum gg_figure figure, const char *symbol, int rows);
/* Draws a hull from its stern in one cell to its bow in another. */
void figure_draw_hull(struct raster *raster, struct area stern, struct area bow, enum hue hue,
                      char letter);

#endif

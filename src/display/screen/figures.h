/* The shapes of large marks and of hulls. */
#ifndef DISPLAY_SCREEN_FIGURES_H
#define DISPLAY_SCREEN_FIGURES_H

#include "display/screen/raster.h"

/* Draws the figure in a cell. `letter` is for a raster without half blocks. */
void figure_draw(struct raster *raster, struct area cell, enum gg_figure figure, enum hue hue,
                 char letter);
/* Whether the figure, in so many rows, is a picture of the symbol, which then need not be written
 * on it. */
bool figure_depicts(enum gg_figure figure, const char *symbol, int rows);
/* Draws a hull from its stern in one cell to its bow in another. */
void figure_draw_hull(struct raster *raster, struct area stern, struct area bow, enum hue hue,
                      char letter);

#endif

/* The list of a grid's pieces, such as a fleet: each as a bar that shows how it is. */
#ifndef DISPLAY_SCREEN_PIECE_LIST_H
#define DISPLAY_SCREEN_PIECE_LIST_H

#include "display/screen/pen.h"

int piece_list_least_width(const struct picture_grid *grid, bool with_names);
int piece_list_rows(const struct picture_grid *grid, bool with_names, int width);
void piece_list_paint(struct pen *pen, struct area area, const struct picture_grid *grid,
                      bool with_names);

/* The colour of the piece with this index, in the list and on the grid. */
enum hue piece_hue(const struct picture_grid *grid, int index);

#endif

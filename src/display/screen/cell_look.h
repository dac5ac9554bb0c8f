/* What one cell shows, whatever its size. */
#ifndef DISPLAY_SCREEN_CELL_LOOK_H
#define DISPLAY_SCREEN_CELL_LOOK_H

#include "display/screen/cells.h"

struct cell_look {
    enum hue ground;    /* under pieces and figures */
    struct style style; /* of the symbol; its paper fills a small cell */
    enum gg_figure figure;
    enum hue figure_hue;
    const char *brackets; /* two characters, or NULL */
    bool has_cursor;
    char symbol[GG_NAME_SIZE];
};

struct cell_look cell_look(const struct cells *cells, struct gg_point at);

/* The move that is pointed at, if it covers several cells; otherwise NULL. One that is not legal
 * waits until it is aimed, or it would cover the piece that has just been placed. */
const struct picture_aim *cells_preview(const struct cells *cells);
enum hue preview_hue(const struct picture_aim *preview);

#endif

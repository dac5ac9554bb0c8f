/*
 * What a cell shows, whatever its size. In colour, a mark is the cell's ground or a pip. Without
 * colour it is brackets: [cursor], (last move), 'changed', {picked}, <advice>, *winning line*.
 */
#ifndef DISPLAY_SCREEN_CELL_LOOK_H
#define DISPLAY_SCREEN_CELL_LOOK_H

#include "display/screen/board_size.h"
#include "display/screen/pen.h"
#include "picture/picking.h"

struct cursor {
    struct pointing pointing;
    bool is_aimed;  /* the person has put it there, so Enter makes the move */
    bool is_placed; /* at first it is not, since the grid is not yet known */
    struct picking picking;
};

struct cells {
    struct pen *pen;
    const struct picture *picture;
    const struct picture_grid *grid;
    struct cell_map map;
    bool is_ruled;
    const struct cursor *cursor; /* NULL unless a move is being picked on this grid */
};

struct cell_look {
    enum hue ground;    /* under pieces and figures */
    struct style style; /* of the symbol; its paper fills a small cell */
    enum gg_figure figure;
    enum hue figure_hue;
    const char *brackets; /* two characters, or NULL */
    unsigned pip;         /* the marks that a stone or a tile carries in place of brackets */
    bool has_cursor, is_marked;
    char symbol[GG_NAME_SIZE];
};

/* Whether its stones and tiles are set in a coloured frame. */
static inline bool cells_have_frame(const struct cells *cells)
{
    return picture_has_frame(cells->grid) && cells->pen->color && cells->map.cell.height > 1;
}

struct cell_look cell_look(const struct cells *cells, struct gg_point at);

/* The move that is pointed at, if it covers several cells; otherwise NULL. */
const struct picture_aim *cells_preview(const struct cells *cells);

static inline enum hue preview_hue(const struct picture_aim *preview)
{
    return preview->move >= 0 ? HUE_LIME : HUE_FIRE;
}

#endif

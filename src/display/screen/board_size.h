/* How large a picture's grids can be drawn, and where their parts then go. */
#ifndef DISPLAY_SCREEN_BOARD_SIZE_H
#define DISPLAY_SCREEN_BOARD_SIZE_H

#include "display/screen/area.h"
#include "picture/picture.h"

enum { BOARD_GAP = 2 };

struct board_style {
    struct extent cell;
    bool is_ruled;  /* there are lines between the cells */
    bool is_framed; /* and round them */
    bool is_tight;  /* pieces are listed without their names */
    bool is_bare;   /* pieces are not listed, as in a menu */
};

enum { MOST_BOARD_STYLES = 48 };
/* Lists the styles that suit the picture, largest first, and returns how many. */
int board_styles(const struct picture *picture, bool has_color,
                 struct board_style styles[MOST_BOARD_STYLES]);

/* The room for one grid: with its labels, its box if it has a title, and its pieces. */
struct extent board_extent(const struct picture *picture, const struct picture_grid *grid,
                           struct board_style style);
/* Where the grid with this index goes, within the room for all. */
struct area boards_place(const struct picture *picture, struct board_style style, int abreast,
                         struct area all, int index);

/* The cells of a grid on the screen. */
struct cell_map {
    struct area area;
    struct extent cell, pitch;
    struct extent block, gap; /* the cells of a block, or 0; and the room that its line adds */
    int shift;                /* of each row against the one above */
    int label_width;          /* left of the cells and their frame */
    int rim;                  /* 1 if a frame lies above the cells and left of them; otherwise 0 */
};

/* For a grid whose labels start at the top left of `inside`. */
struct cell_map board_map_cells(const struct picture *picture, const struct picture_grid *grid,
                                struct board_style style, struct area inside);

static inline struct area cell_map_area(struct cell_map map, struct gg_point at)
{
    int left = at.column * map.pitch.width + at.row * map.shift +
               grid_layout_blocks_before(at.column, map.block.width) * map.gap.width;
    int top = at.row * map.pitch.height +
              grid_layout_blocks_before(at.row, map.block.height) * map.gap.height;
    return (struct area){map.area.left + left, map.area.top + top, map.cell.width, map.cell.height};
}

/* ---- Sharing the window out between the grids and the panels ---- */

struct game_areas {
    struct board_style style;
    int abreast; /* grids side by side */
    struct area boards, panels;
    bool panels_are_beside; /* and not below */
};

/* False if even the smallest grids do not fit; then `needed` is the room that would do. */
bool game_areas_find(const struct picture *picture, bool has_color, struct area room,
                     struct game_areas *areas, struct extent *needed);

#endif

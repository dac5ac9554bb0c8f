#include "display/screen/board_size.h"

#include "base/characters.h"
#include "display/screen/piece_list.h"

enum { TALLEST_CELL = 15, LONGEST_TITLE = 28 };

/* Water has no lines, since pieces lie across its cells. */
static bool has_water(const struct picture *picture)
{
    for (int i = 0; i < picture->grid_count; i++)
        if (picture->grids[i].ground == GG_GROUND_WATER)
            return true;
    return false;
}

int board_styles(const struct picture *picture, struct board_style styles[MOST_BOARD_STYLES])
{
    bool ruled = !has_water(picture);
    struct board_style *next = styles;
    for (int height = TALLEST_CELL; height > 1; height--) {
        /* A character is about half as wide as it is tall. */
        if (ruled || height == 2)
            *next++ = (struct board_style){{2 * height + 2, height}, ruled, ruled};
        *next++ = (struct board_style){{2 * height, height}, ruled, ruled};
    }
    struct extent small = {picture->symbol_width + 2, 1}; /* with room for brackets */
    if (ruled) {
        *next++ = (struct board_style){small, true, true};
        *next++ = (struct board_style){small, true};
    }
    *next++ = (struct board_style){small};
    *next++ = (struct board_style){small, .is_tight = true};
    /* Neighbours share the room for a bracket. */
    *next++ = (struct board_style){{small.width - 1, 1}};
    *next++ = (struct board_style){{small.width - 1, 1}, .is_tight = true};
    return (int)(next - styles);
}

struct cell_map board_map_cells(const struct picture *picture, const struct picture_grid *grid,
                                struct board_style style, struct area inside)
{
    struct extent pitch = {style.cell.width + style.is_ruled, style.cell.height + style.is_ruled};
    bool shares_brackets = style.cell.width < picture->symbol_width + 2;
    return (struct cell_map){{inside.left + LABEL_WIDTH + style.is_framed,
                              inside.top + 1 + style.is_framed,
                              grid->columns * pitch.width - style.is_ruled + shares_brackets,
                              grid->rows * pitch.height - style.is_ruled},
                             style.cell,
                             pitch};
}

struct extent board_extent(const struct picture *picture, const struct picture_grid *grid,
                           struct board_style style)
{
    struct area cells = board_map_cells(picture, grid, style, (struct area){0}).area;
    struct extent extent = {cells.left + cells.width + style.is_framed,
                            cells.top + cells.height + style.is_framed};
    if (style.is_bare)
        return extent;
    extent.width += grid->piece_count > 0; /* so that long names fit two abreast in 80 columns */
    /* A title may widen its grid a little, but is cut rather than push another off the screen. */
    extent.width = larger(extent.width, smaller(characters_width(grid->title) + 2, LONGEST_TITLE));
    extent.width = larger(extent.width, piece_list_least_width(grid, !style.is_tight));
    extent.height += piece_list_rows(grid, !style.is_tight, extent.width);
    if (*grid->title)
        extent = (struct extent){extent.width + BOX_WIDTH, extent.height + BOX_HEIGHT};
    return extent;
}

/* Each row of grids is as tall as the tallest of all. */
static int tallest(const struct picture *picture, struct board_style style)
{
    int height = 0;
    for (int i = 0; i < picture->grid_count; i++)
        height = larger(height, board_extent(picture, &picture->grids[i], style).height);
    return height;
}

struct area boards_place(const struct picture *picture, struct board_style style, int abreast,
                         struct area all, int index)
{
    int height = tallest(picture, style);
    struct area place = {all.left, all.top + index / abreast * height,
                         board_extent(picture, &picture->grids[index], style).width, height};
    for (int before = index - index % abreast; before < index; before++)
        place.left += board_extent(picture, &picture->grids[before], style).width + BOARD_GAP;
    return place;
}

struct extent boards_extent(const struct picture *picture, struct board_style style, int abreast)
{
    struct extent extent = {0, 0};
    for (int i = 0; i < picture->grid_count; i++) {
        struct area place = boards_place(picture, style, abreast, (struct area){0}, i);
        extent = (struct extent){larger(extent.width, place.left + place.width),
                                 place.top + place.height};
    }
    return extent;
}

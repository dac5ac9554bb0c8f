#include "display/screen/board_size.h"

#include "base/characters.h"
#include "display/screen/piece_list.h"

enum { TALLEST_CELL = 15, LONGEST_TITLE = 28, USUAL_LABEL_WIDTH = 2 };

/* Water has none, since pieces lie across its cells. Nor has a board that shows its own colours, or
   one of crossings. */
static bool has_lines(const struct picture *picture, bool has_color)
{
    for (int i = 0; i < picture->grid_count; i++)
        if (picture->grids[i].ground != GG_GROUND_PLAIN ||
            (has_color && picture->grids[i].squares[0]) || picture->grids[i].layout.has_no_lines)
            return false;
    return true;
}

int board_styles(const struct picture *picture, bool has_color,
                 struct board_style styles[MOST_BOARD_STYLES])
{
    bool ruled = has_lines(picture, has_color);
    struct extent small = {picture->symbol_width + 2, 1}; /* with room for brackets */
    struct board_style *next = styles;
    for (int height = TALLEST_CELL; height > 1; height--) {
        /* A character is about half as wide as it is tall. A crossing needs a middle. */
        if (picture->grid_count > 0 && picture->grids[0].ground == GG_GROUND_CROSSINGS) {
            if (height % 2 == 1 || height == 2)
                *next++ = (struct board_style){{larger(2 * height + 1, small.width), height}};
            continue;
        }
        if (ruled || height == 2)
            *next++ =
                (struct board_style){{larger(2 * height + 2, small.width), height}, ruled, ruled};
        *next++ = (struct board_style){{larger(2 * height, small.width), height}, ruled, ruled};
    }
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

static int edge_room(const struct picture *picture, const struct picture_grid *grid,
                     enum gg_edge edge)
{
    if (!grid->edges[edge].symbol)
        return 0;
    return edge == GG_EDGE_TOP || edge == GG_EDGE_BOTTOM ? 1 : picture->symbol_width;
}

struct cell_map board_map_cells(const struct picture *picture, const struct picture_grid *grid,
                                struct board_style style, struct area inside)
{
    const struct gg_layout *layout = &grid->layout;
    bool shares_brackets = style.cell.width < picture->symbol_width + 2;
    struct cell_map map = {
        .cell = style.cell,
        .pitch = {style.cell.width + style.is_ruled, style.cell.height + style.is_ruled},
        .block = {layout->block_columns, layout->block_rows}};
    if (!style.is_ruled)
        map.gap = (struct extent){1 + shares_brackets, 1};
    if (layout->has_shifted_rows) {
        map.pitch.width += map.pitch.width % 2;
        map.shift = map.pitch.width / 2;
    }
    if (!layout->has_no_labels)
        map.label_width =
            1 + larger(USUAL_LABEL_WIDTH, grid_layout_label_width(layout->row_labels, grid->rows));
    struct area last = cell_map_area(map, (struct gg_point){grid->columns - 1, grid->rows - 1});
    map.rim = style.is_framed || (picture_has_frame(grid) && !style.is_ruled &&
                                  style.cell.height > (layout->cell_width > 1 ? 1 : 2));
    map.area = (struct area){
        inside.left + map.label_width + edge_room(picture, grid, GG_EDGE_LEFT) + map.rim,
        inside.top + !layout->has_no_labels + edge_room(picture, grid, GG_EDGE_TOP) + map.rim,
        last.left + last.width + shares_brackets, last.top + last.height};
    return map;
}

struct extent board_extent(const struct picture *picture, const struct picture_grid *grid,
                           struct board_style style)
{
    struct area cells = board_map_cells(picture, grid, style, (struct area){0}).area;
    struct extent extent = {
        cells.left + cells.width + style.is_framed + edge_room(picture, grid, GG_EDGE_RIGHT),
        cells.top + cells.height + style.is_framed + edge_room(picture, grid, GG_EDGE_BOTTOM)};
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

/* For all the grids, with so many side by side. */
static struct extent boards_extent(const struct picture *picture, struct board_style style,
                                   int abreast)
{
    struct extent extent = {0, 0};
    for (int i = 0; i < picture->grid_count; i++) {
        struct area place = boards_place(picture, style, abreast, (struct area){0}, i);
        extent = (struct extent){larger(extent.width, place.left + place.width),
                                 place.top + place.height};
    }
    return extent;
}

/* ---- Sharing the window out between the grids and the panels ---- */

enum {
    NARROWEST_SIDE = 25,
    WIDEST_SIDE = 48,
    SHORTEST_SIDE = 10,
    USUAL_ROWS_BELOW = 5,
    FEWEST_ROWS_BELOW = 2,
    MOST_ROWS_BELOW = 12,
    NARROWEST_BELOW = 40,
    USUAL_WIDTH_BELOW = 78
};

static bool put_beside(struct area room, struct extent boards, struct game_areas *areas)
{
    int side = smaller(room.width - boards.width - BOARD_GAP, WIDEST_SIDE);
    if (side < NARROWEST_SIDE || boards.height > room.height || room.height < SHORTEST_SIDE)
        return false;
    room = area_centre(room, (struct extent){boards.width + BOARD_GAP + side, room.height});
    areas->boards = area_centre(area_take_left(&room, boards.width), boards);
    area_take_left(&room, BOARD_GAP);
    areas->panels = room;
    areas->panels_are_beside = true;
    return true;
}

static bool put_below(struct area room, struct extent boards, int least_rows,
                      struct game_areas *areas)
{
    int rows = smaller(room.height - boards.height, MOST_ROWS_BELOW);
    if (rows < least_rows || larger(boards.width, NARROWEST_BELOW) > room.width)
        return false;
    room = area_centre(room, (struct extent){larger(boards.width, USUAL_WIDTH_BELOW), room.height});
    areas->panels = area_take_bottom(&room, rows);
    areas->boards = area_centre(room, boards);
    areas->panels_are_beside = false;
    return true;
}

/* This rules out most styles, without the cost of measuring titles and names. */
static bool cells_fit(const struct picture *picture, struct extent cell, struct area room)
{
    for (int i = 0; i < picture->grid_count; i++)
        if (picture->grids[i].columns * cell.width > room.width ||
            picture->grids[i].rows * cell.height > room.height)
            return false;
    return true;
}

static bool try_style(const struct picture *picture, struct area room, int least_rows,
                      struct game_areas *areas)
{
    if (!cells_fit(picture, areas->style.cell, room))
        return false;
    for (areas->abreast = larger(picture->grid_count, 1); areas->abreast > 0; areas->abreast--) {
        struct extent boards = boards_extent(picture, areas->style, areas->abreast);
        if (put_beside(room, boards, areas) || put_below(room, boards, least_rows, areas))
            return true;
    }
    return false;
}

bool game_areas_find(const struct picture *picture, bool has_color, struct area room,
                     struct game_areas *areas, struct extent *needed)
{
    static const int least_rows[] = {USUAL_ROWS_BELOW, FEWEST_ROWS_BELOW};
    struct board_style styles[MOST_BOARD_STYLES];
    int count = board_styles(picture, has_color, styles);
    for (size_t pass = 0; pass < COUNT(least_rows); pass++) {
        for (int i = 0; i < count; i++) {
            areas->style = styles[i];
            if (try_style(picture, room, least_rows[pass], areas))
                return true;
        }
    }
    struct extent boards = boards_extent(picture, areas->style, larger(picture->grid_count, 1));
    *needed =
        (struct extent){larger(boards.width, NARROWEST_BELOW), boards.height + FEWEST_ROWS_BELOW};
    return false;
}

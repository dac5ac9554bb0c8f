#include "display/screen/game_layout.h"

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

static bool put_beside(struct area room, struct extent boards, struct game_layout *layout)
{
    int side = smaller(room.width - boards.width - BOARD_GAP, WIDEST_SIDE);
    if (side < NARROWEST_SIDE || boards.height > room.height || room.height < SHORTEST_SIDE)
        return false;
    room = area_centre(room, (struct extent){boards.width + BOARD_GAP + side, room.height});
    layout->boards = area_centre(area_take_left(&room, boards.width), boards);
    area_take_left(&room, BOARD_GAP);
    layout->panels = room;
    layout->panels_are_beside = true;
    return true;
}

static bool put_below(struct area room, struct extent boards, int least_rows,
                      struct game_layout *layout)
{
    int rows = smaller(room.height - boards.height, MOST_ROWS_BELOW);
    if (rows < least_rows || larger(boards.width, NARROWEST_BELOW) > room.width)
        return false;
    room = area_centre(room, (struct extent){larger(boards.width, USUAL_WIDTH_BELOW), room.height});
    layout->panels = area_take_bottom(&room, rows);
    layout->boards = area_centre(room, boards);
    layout->panels_are_beside = false;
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
                      struct game_layout *layout)
{
    if (!cells_fit(picture, layout->style.cell, room))
        return false;
    for (layout->abreast = larger(picture->grid_count, 1); layout->abreast > 0; layout->abreast--) {
        struct extent boards = boards_extent(picture, layout->style, layout->abreast);
        if (put_beside(room, boards, layout) || put_below(room, boards, least_rows, layout))
            return true;
    }
    return false;
}

bool game_layout(const struct picture *picture, struct area room, struct game_layout *layout,
                 struct extent *needed)
{
    static const int least_rows[] = {USUAL_ROWS_BELOW, FEWEST_ROWS_BELOW};
    struct board_style styles[MOST_BOARD_STYLES];
    int count = board_styles(picture, styles);
    for (size_t pass = 0; pass < COUNT(least_rows); pass++) {
        for (int i = 0; i < count; i++) {
            layout->style = styles[i];
            if (try_style(picture, room, least_rows[pass], layout))
                return true;
        }
    }
    struct extent boards = boards_extent(picture, layout->style, larger(picture->grid_count, 1));
    *needed =
        (struct extent){larger(boards.width, NARROWEST_BELOW), boards.height + FEWEST_ROWS_BELOW};
    return false;
}

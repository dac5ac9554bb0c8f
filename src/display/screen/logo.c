#include "display/screen/logo.h"

#include "display/screen/raster.h"

enum { WIDTH = 51, HEIGHT = 6, FIRST_WORD = 22, LEAST_ROWS_LEFT = 14 };

/* clang-format off */
static const char dots[HEIGHT][WIDTH + 1] = {
    " #### ####  ### ####   ####  ###  #   # #####  ####",
    "#     #   #  #  #   # #     #   # ## ## #     #    ",
    "#  ## ####   #  #   # #  ## ##### # # # ####   ### ",
    "#   # #  #   #  #   # #   # #   # #   # #         #",
    " ###  #   # ### ####   ###  #   # #   # ##### #### ",
};
/* clang-format on */

static bool word_covers(double x, double y, const void *is_second)
{
    int column = (int)((x + 1) / 2 * WIDTH);
    return dots[(int)((y + 1) / 2 * HEIGHT)][column] == '#' &&
           (column >= FIRST_WORD) == *(const bool *)is_second;
}

void logo_paint(struct pen *pen, struct area *room)
{
    struct extent size = {2 * WIDTH, HEIGHT};
    if (size.width > room->width || room->height < 2 * LEAST_ROWS_LEFT)
        size = (struct extent){WIDTH, pen->unicode ? HEIGHT / 2 : HEIGHT};
    if (size.width > room->width || room->height - size.height - 1 < LEAST_ROWS_LEFT)
        return;
    area_take_top(room, 1);
    struct area area = area_centre(area_take_top(room, size.height), size);
    struct raster raster = raster_open(area, pen->unicode);
    raster_draw(&raster, area, area, (struct shape){word_covers, &(bool){false}, HUE_ACCENT, '#'});
    raster_draw(&raster, area, area, (struct shape){word_covers, &(bool){true}, HUE_GOLD, '#'});
    raster_show(&raster, pen);
    raster_free(&raster);
}

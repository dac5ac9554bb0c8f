#include "display/screen/raster.h"

#include <stdlib.h>

struct raster_place {
    enum hue halves[2]; /* upper and lower; HUE_OWN where there is nothing */
    enum hue ink;
    char letter; /* or NUL */
    bool has_shape;
};

static struct raster_place *place_at(const struct raster *raster, int x, int y)
{
    struct area area = raster->area;
    return area_holds(area, x, y) ? &raster->places[(y - area.top) * area.width + x - area.left]
                                  : NULL;
}

struct raster raster_open(struct area area, bool has_half_blocks)
{
    return (struct raster){
        area, has_half_blocks,
        allocate((size_t)area.width * (size_t)area.height, sizeof(struct raster_place))};
}

void raster_fill(struct raster *raster, struct area area, enum hue paper)
{
    for (int y = area.top; y < area.top + area.height; y++)
        for (int x = area.left; x < area.left + area.width; x++)
            if (place_at(raster, x, y))
                *place_at(raster, x, y) = (struct raster_place){{paper, paper}};
}

static bool covers(struct shape shape, struct area frame, double x, double y)
{
    return shape.covers(2 * (x - frame.left) / frame.width - 1,
                        2 * (y - frame.top) / frame.height - 1, shape.context);
}

/* A coloured letter is hard to read on a coloured ground, so there it colours the ground. */
static void set_letter(struct raster_place *place, struct shape shape)
{
    if (place->halves[1] == HUE_OWN)
        *place = (struct raster_place){.ink = shape.hue, .letter = shape.letter};
    else
        *place =
            (struct raster_place){{shape.hue, shape.hue}, pen_over(shape.hue).ink, shape.letter};
}

/* The dot's middle is at (x, y). */
static void draw_dot(struct raster_place *place, int half, struct shape shape, struct area frame,
                     double x, double y)
{
    enum { SAMPLES = 4, ALL = SAMPLES * SAMPLES };
    bool is_smooth = shape.is_smooth && place->halves[half] != HUE_OWN;
    int covered = !is_smooth && covers(shape, frame, x, y) ? ALL : 0;
    for (int row = 0; is_smooth && row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++)
            covered += covers(shape, frame, x - 0.5 + (column + 0.5) / SAMPLES,
                              y - 0.25 + (row + 0.5) / SAMPLES / 2);
    if (4 * covered <= ALL / 2)
        return;
    place->halves[half] =
        4 * covered > 3 * ALL ? shape.hue : pen_mix(shape.hue, place->halves[half]);
    place->has_shape = true;
}

void raster_draw(struct raster *raster, struct area frame, struct area bounds, struct shape shape)
{
    for (int y = bounds.top; y < bounds.top + bounds.height; y++) {
        for (int x = bounds.left; x < bounds.left + bounds.width; x++) {
            struct raster_place *place = place_at(raster, x, y);
            for (int half = 0; place && raster->has_half_blocks && half < 2; half++)
                draw_dot(place, half, shape, frame, x + 0.5, y + 0.25 + 0.5 * half);
            if (place && !raster->has_half_blocks && covers(shape, frame, x + 0.5, y + 0.5))
                set_letter(place, shape);
        }
    }
}

enum hue raster_paper(const struct raster *raster, int x, int y)
{
    const struct raster_place *place = place_at(raster, x, y);
    return place ? place->halves[1] : HUE_OWN;
}

/* Many fonts leave a gap above the upper half block, so colours make do with the lower one. */
static void show_place(const struct raster *raster, struct pen *pen, int x, int y)
{
    const struct raster_place *place = place_at(raster, x, y);
    enum hue upper = place->halves[0];
    enum hue lower = place->halves[1];
    if (place->letter)
        pen_put(pen, x, y, (struct style){place->ink, lower, A_BOLD},
                (const char[]){place->letter, '\0'});
    else if (upper != lower && lower == HUE_OWN && !pen->color)
        pen_put(pen, x, y, STYLE_PLAIN, "▀");
    else if (upper != lower && lower == HUE_OWN)
        pen_put(pen, x, y, (struct style){upper, HUE_OWN, A_REVERSE}, "▄");
    else if (upper != lower)
        pen_put(pen, x, y, (struct style){lower, upper}, "▄");
    else if (upper != HUE_OWN)
        pen_put(pen, x, y, (struct style){upper, upper}, place->has_shape ? "█" : " ");
}

void raster_show(const struct raster *raster, struct pen *pen)
{
    struct area area = raster->area;
    for (int y = area.top; y < area.top + area.height; y++)
        for (int x = area.left; x < area.left + area.width; x++)
            show_place(raster, pen, x, y);
}

void raster_free(struct raster *raster)
{
    free(raster->places);
}

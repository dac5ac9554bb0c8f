#include "display/screen/raster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

void raster_draw(struct raster *raster, struct area frame, struct area bounds, struct shape shape)
{
    for (int y = bounds.top; y < bounds.top + bounds.height; y++) {
        for (int x = bounds.left; x < bounds.left + bounds.width; x++) {
            struct raster_place *place = place_at(raster, x, y);
            for (int half = 0; place && raster->has_half_blocks && half < 2; half++)
                if (covers(shape, frame, x + 0.5, y + 0.25 + 0.5 * half)) {
                    place->halves[half] = shape.hue;
                    place->has_shape = true;
                }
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

/* ---- The shapes of large marks and of hulls ---- */

/* The context of these is a thickness or a radius. */
static bool cross_covers(double x, double y, const void *thickness)
{
    return fabs(fabs(x) - fabs(y)) < *(const double *)thickness && fmax(fabs(x), fabs(y)) < 1;
}

static bool disc_covers(double x, double y, const void *radius)
{
    return hypot(x, y) < *(const double *)radius;
}

static bool ring_covers(double x, double y, const void *radius)
{
    return disc_covers(x, y, radius) && hypot(x, y) > 0.57 * *(const double *)radius;
}

/* The middle of the cell: so many rows, and twice as many columns, which looks square. */
static struct area square(struct area cell, int rows)
{
    return area_centre(cell, (struct extent){2 * rows, rows});
}

void figure_draw(struct raster *raster, struct area cell, enum gg_figure figure, enum hue hue,
                 char letter)
{
    static const struct {
        bool (*covers)(double x, double y, const void *context);
        double size;
    } figures[] = {
        [GG_FIGURE_CROSS] = {cross_covers, 0.25}, [GG_FIGURE_RING] = {ring_covers, 1.04},
        [GG_FIGURE_DISC] = {disc_covers, 1.04},   [GG_FIGURE_SPLASH] = {ring_covers, 0.62},
        [GG_FIGURE_BURST] = {disc_covers, 1.04},  [GG_FIGURE_STONE] = {disc_covers, 0.9},
    };
    if ((size_t)figure >= COUNT(figures) || !figures[figure].covers)
        return;
    struct area frame = square(cell, cell.height < 7 ? cell.height : cell.height - 2);
    bool is_burst = figure == GG_FIGURE_BURST;
    raster_draw(raster, frame, cell,
                (struct shape){figures[figure].covers, &figures[figure].size,
                               is_burst ? HUE_FIRE : hue, letter});
    if (is_burst && frame.height > 3)
        raster_draw(raster, square(cell, frame.height - 2), cell,
                    (struct shape){cross_covers, &(double){0.2}, HUE_FLAME, letter});
}

bool figure_depicts(enum gg_figure figure, const char *symbol, int rows)
{
    if (figure == GG_FIGURE_CROSS || (figure == GG_FIGURE_BURST && rows != 3))
        return strcmp(symbol, "X") == 0 || strcmp(symbol, "x") == 0;
    return (figure == GG_FIGURE_RING || figure == GG_FIGURE_SPLASH) &&
           (strcmp(symbol, "O") == 0 || strcmp(symbol, "o") == 0);
}

/* From the middle of the stern's cell, in half cells. */
struct keel {
    double across, down; /* a step of 1 towards the bow */
    double length, beam, overhang;
};

static bool hull_covers(double x, double y, const void *context)
{
    const struct keel *keel = context;
    double along = x * keel->across + y * keel->down;
    double aside = fabs(x * keel->down - y * keel->across);
    double to_bow = keel->length + keel->overhang - along;
    double from_stern = along + keel->overhang;
    if (to_bow < 0 || from_stern < 0)
        return false;
    return aside < keel->beam * fmin(1, fmin(sqrt(to_bow / 1.4), 0.6 + from_stern));
}

void figure_draw_hull(struct raster *raster, struct area stern, struct area bow, enum hue hue,
                      char letter)
{
    double across = 2.0 * (bow.left - stern.left) / stern.width;
    double down = 2.0 * (bow.top - stern.top) / stern.height;
    double length = hypot(across, down);
    bool is_slanted = bow.left != stern.left && bow.top != stern.top;
    struct keel keel = {length > 0 ? across / length : 1, length > 0 ? down / length : 0, length,
                        is_slanted ? 0.62 : 0.78, 0.9};
    struct area bounds = {smaller(stern.left, bow.left), smaller(stern.top, bow.top),
                          abs(bow.left - stern.left) + stern.width,
                          abs(bow.top - stern.top) + stern.height};
    raster_draw(raster, stern, bounds, (struct shape){hull_covers, &keel, hue, letter});
    struct keel deck = {keel.across, keel.down, length, 0.45 * keel.beam, 0.35};
    if (raster->has_half_blocks && stern.height > 3)
        raster_draw(raster, stern, bounds,
                    (struct shape){hull_covers, &deck, hue == HUE_WRECK ? HUE_BLACK : HUE_DECK});
}

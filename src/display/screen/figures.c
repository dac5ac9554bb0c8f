#include "display/screen/figures.h"

#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
        [GG_FIGURE_BURST] = {disc_covers, 1.04},  [GG_FIGURE_STONE] = {disc_covers, 0.87},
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

void figure_draw_stone(struct raster *raster, struct area cell, enum hue hue, bool is_hollow)
{
    raster_draw(raster, cell, cell,
                (struct shape){is_hollow ? ring_covers : disc_covers, &(double){0.86}, hue});
}

/* From the middle of the part of the cell that the frame leaves free, in dots. */
static double from_middle(double place, int dots)
{
    return (place * dots + 1) / 2;
}

static bool hole_covers(double x, double y, const void *context)
{
    const struct extent *dots = context;
    double radius = (smaller(dots->width, dots->height) - 1) / 2.0;
    return hypot(from_middle(x, dots->width), from_middle(y, dots->height)) < radius - (radius > 6);
}

static bool tile_covers(double x, double y, const void *context)
{
    const struct extent *dots = context;
    return 2 * from_middle(x, dots->width) < dots->width - 1.5 &&
           2 * from_middle(y, dots->height) < dots->height - 1.5;
}

void figure_draw_in_frame(struct raster *raster, struct area cell, bool is_round, enum hue hue)
{
    struct extent dots = {cell.width, 2 * cell.height};
    raster_draw(raster, cell, cell,
                (struct shape){is_round ? hole_covers : tile_covers, &dots, hue, ' '});
}

enum { DIGIT_WIDTH = 3, DIGIT_PITCH = DIGIT_WIDTH + 1, DIGIT_HEIGHT = 5 };

struct number {
    const char *digits;
    struct extent dots; /* of its cell */
};

static bool number_covers(double x, double y, const void *context)
{
    /* An octal digit for each row of dots. */
    static const int font[] = {075557, 026227, 071747, 071717, 055711,
                               074717, 074757, 071111, 075757, 075717};
    const struct number *number = context;
    int width = (int)strlen(number->digits) * DIGIT_PITCH - 1;
    int column = (int)floor(from_middle(x, number->dots.width) + width / 2.0);
    int row = (int)floor(from_middle(y, number->dots.height) + DIGIT_HEIGHT / 2.0);
    if (column < 0 || column >= width || column % DIGIT_PITCH == DIGIT_WIDTH || row < 0 ||
        row >= DIGIT_HEIGHT)
        return false;
    int from_the_end = (DIGIT_HEIGHT - row) * DIGIT_WIDTH - 1 - column % DIGIT_PITCH;
    return font[number->digits[column / DIGIT_PITCH] - '0'] >> from_the_end & 1;
}

/* There must be room for four, or the larger numbers would soon look smaller. */
bool figure_fits_number(const struct raster *raster, struct area cell, const char *text)
{
    int count = (int)strspn(text, DIGITS);
    return raster->has_half_blocks && count > 0 && !text[count] &&
           larger(count, 4) * DIGIT_PITCH + 2 <= cell.width && cell.height > DIGIT_HEIGHT;
}

void figure_draw_number(struct raster *raster, struct area cell, const char *digits, enum hue hue)
{
    struct number number = {digits, {cell.width, 2 * cell.height}};
    raster_draw(raster, cell, cell, (struct shape){number_covers, &number, hue});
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
                        is_slanted ? 0.7 : 0.78, 0.9};
    struct area bounds = {smaller(stern.left, bow.left), smaller(stern.top, bow.top),
                          abs(bow.left - stern.left) + stern.width,
                          abs(bow.top - stern.top) + stern.height};
    raster_draw(raster, stern, bounds, (struct shape){hull_covers, &keel, hue, letter, is_slanted});
    struct keel deck = {keel.across, keel.down, length, 0.45 * keel.beam, 0.35};
    if (raster->has_half_blocks && stern.height > 3)
        raster_draw(raster, stern, bounds,
                    (struct shape){hull_covers, &deck, hue == HUE_WRECK ? HUE_BLACK : HUE_DECK,
                                   .is_smooth = is_slanted});
}

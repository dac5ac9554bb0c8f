/*
 * An area to draw shapes on. With half blocks, a character is two nearly square
 * dots. Where the terminal lacks those, or shapes must differ without colour, they are made of
 * letters.
 */
#ifndef DISPLAY_SCREEN_RASTER_H
#define DISPLAY_SCREEN_RASTER_H

#include "display/screen/pen.h"

struct raster {
    struct area area;
    bool has_half_blocks;
    struct raster_place *places; /* one for each character */
};

/* A shape, around the middle of a frame whose edges are at -1 and 1. It may go beyond them. */
struct shape {
    bool (*covers)(double x, double y, const void *context);
    const void *context;
    enum hue hue;
    char letter;
    bool is_smooth; /* a dot that it partly covers gets a colour in between */
};

struct raster raster_open(struct area area, bool has_half_blocks);
void raster_fill(struct raster *raster, struct area area, enum hue paper);
/* Draws what lies within `bounds`. */
void raster_draw(struct raster *raster, struct area frame, struct area bounds, struct shape shape);
/* The background for text at this place. */
enum hue raster_paper(const struct raster *raster, int x, int y);
void raster_show(const struct raster *raster, struct pen *pen);
void raster_free(struct raster *raster);

#endif

/* Rectangles of the screen. */
#ifndef DISPLAY_SCREEN_AREA_H
#define DISPLAY_SCREEN_AREA_H

#include <stdbool.h>

struct extent {
    int width, height;
};

struct area {
    int left, top, width, height;
};

static inline int smaller(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger(int a, int b)
{
    return a > b ? a : b;
}

static inline bool area_holds(struct area area, int x, int y)
{
    return x >= area.left && x < area.left + area.width && y >= area.top &&
           y < area.top + area.height;
}

static inline struct area area_row(struct area area, int row)
{
    return (struct area){area.left, area.top + row, area.width, 1};
}

/* The middle of the area, or as much of that as it has. */
static inline struct area area_centre(struct area area, struct extent size)
{
    int width = smaller(size.width, area.width);
    int height = smaller(size.height, area.height);
    return (struct area){area.left + (area.width - width) / 2,
                         area.top + (area.height - height) / 2, width, height};
}

/* These cut a part off the area, and return it. */
static inline struct area area_take_top(struct area *area, int rows)
{
    struct area part = {area->left, area->top, area->width, smaller(rows, area->height)};
    area->top += part.height;
    area->height -= part.height;
    return part;
}

static inline struct area area_take_bottom(struct area *area, int rows)
{
    int height = smaller(rows, area->height);
    area->height -= height;
    return (struct area){area->left, area->top + area->height, area->width, height};
}

static inline struct area area_take_left(struct area *area, int columns)
{
    struct area part = {area->left, area->top, smaller(columns, area->width), area->height};
    area->left += part.width;
    area->width -= part.width;
    return part;
}

#endif

/* What a game drew, copied and made safe to show. Every display works from one of these. */
#ifndef DISPLAY_SCENE_H
#define DISPLAY_SCENE_H

#include "base/memory.h"
#include "referee/game.h"

struct scene_cell {
    const char *symbol, *word;
    int tone;
    unsigned marks;
};

struct scene_grid {
    const char *title; /* "" if it has none */
    bool active;
    int columns, rows;
    struct scene_cell *cells;
};

struct scene {
    struct pool pool;
    int grid_count;
    struct scene_grid grids[GG_MAX_GRIDS];
    int symbol_width;   /* of the widest symbol that may appear */
    const char *status; /* lines, or "" */
};

/* Replaces what the scene held. Start one zeroed. `names` are the seats'. */
void scene_capture(struct scene *scene, const struct game *game, const void *view,
                   const char *const *names);
void scene_free(struct scene *scene);

static inline struct scene_cell *scene_cell(const struct scene_grid *grid, int column, int row)
{
    return &grid->cells[row * grid->columns + column];
}

#endif

/* What a game drew, copied and made safe to show. Every display works from one of these. */
#ifndef DISPLAY_SCENE_H
#define DISPLAY_SCENE_H

#include "base/memory.h"
#include "core/game.h"

enum { HEAT_LEVELS = 5 };

/* The background of a heat level. The text is black. */
struct heat_color {
    short index; /* among the 256 colours of a terminal */
    int rgb;
};

extern const struct heat_color heat_colors[HEAT_LEVELS];

/* How a tone looks. The colour is one of the terminal's own, 1 to 6, or 0 for that of its text. */
struct ink {
    int color;
    bool bold, faint;
};

struct ink tone_ink(int tone);

struct scene_cell {
    const char *symbol, *word;
    char code; /* in ASCII, for a terminal that lacks the symbol */
    int tone;
    unsigned marks;
    int heat; /* 1 to HEAT_LEVELS on a map of chances; otherwise 0 */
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
    /* For a display that has a place for them. Each may be NULL. */
    const char *title, *score;
    const struct gg_aim *advice;
    struct gg_point advice_at; /* where to point, and how often to turn, to follow it */
    int advice_turns;
};

/* Replaces what the scene held. Start one zeroed. `names` are the seats'. */
void scene_capture(struct scene *scene, const struct game *game, const void *view,
                   const char *const *names);
void scene_free(struct scene *scene);

/* The grid that the next move is made on, or NULL if there are none. */
const struct scene_grid *scene_active_grid(const struct scene *scene);

/* Draws a map of chances over the active grid: a digit for the tenths, and heat for the share of
   the highest. */
void scene_add_chances(struct scene *scene, const float *chances);

static inline struct scene_cell *scene_cell(const struct scene_grid *grid, int column, int row)
{
    return &grid->cells[row * grid->columns + column];
}

#endif

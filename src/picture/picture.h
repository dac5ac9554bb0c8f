/*
 * All that one seat, or a spectator, may know of a game. It is plain data, with no way back to a
 * referee, a state or a plugin, so whatever shows a picture cannot give a secret away.
 */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "base/memory.h"
#include "gridgames.h"

enum { HEAT_LEVELS = 5 };

struct picture_cell {
    const char *symbol, *word;
    char code; /* in ASCII, for a terminal that lacks the symbol */
    int tone;
    unsigned marks;
    int heat; /* 1 to HEAT_LEVELS on a map of chances; otherwise 0 */
};

struct picture_grid {
    const char *title; /* "" if it has none */
    bool active;
    int columns, rows;
    struct picture_cell *cells;
};

/* A move that has been made. */
struct picture_event {
    const char *text;
    bool is_secret; /* the text does not say which move it was */
};

/* What pointing at a cell would do. */
struct picture_aim {
    struct gg_aim aim;
    int move; /* an index into the picture's moves, or less than 0 if that is not legal */
};

/* The aims from one cell, one for each way to turn a piece. */
struct picture_target {
    int turns;
    const struct picture_aim *aims;
};

/* Start one zeroed. */
struct picture {
    struct pool pool; /* holds all that it points to, but the title and the score */
    int grid_count;
    struct picture_grid grids[GG_MAX_GRIDS];
    int symbol_width;   /* of the widest symbol that may appear */
    const char *status; /* lines, or "" */
    size_t event_count;
    const struct picture_event *events; /* the latest, in order */
    const char *result;                 /* in words; it may be that the game is unfinished */

    /* The legal moves, if they were asked for and are no secret from this viewer: */
    int move_count;
    const char *const *moves;             /* their names */
    const struct picture_target *targets; /* for each cell of the active grid; or NULL */

    /* A front end adds these, for a display that has a place for them. Each may be NULL. */
    const char *title, *score;
    const struct gg_aim *advice;
    struct gg_point advice_at; /* where to point, and how often to turn, to follow it */
    int advice_turns;
};

/* Leaves the picture empty. */
void picture_free(struct picture *picture);

/* The grid that the next move is made on, or NULL if there are none. */
const struct picture_grid *picture_active_grid(const struct picture *picture);

/* For a picture that has targets, and a cell of its active grid. */
const struct picture_target *picture_target(const struct picture *picture, struct gg_point at);

/* Marks the move with this index as advice, if it can be pointed at. */
void picture_add_advice(struct picture *picture, int move);

/* Draws a map of chances over the active grid: a digit for the tenths, and heat for the share of
   the highest. */
void picture_add_chances(struct picture *picture, const float *chances);

static inline struct picture_cell *picture_cell(const struct picture_grid *grid, int column,
                                                int row)
{
    return &grid->cells[row * grid->columns + column];
}

#endif

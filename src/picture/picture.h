/*
 * All that one seat, or a spectator, may know of a game. It is plain data, with no way back to a
 * referee, a state or a plugin, so whatever shows a picture cannot give a secret away.
 */
#ifndef PICTURE_PICTURE_H
#define PICTURE_PICTURE_H

#include "base/buffer.h"
#include "base/grid_layout.h"
#include "base/memory.h"

enum { WHITE = 0xffffff }; /* the largest colour */

enum { HEAT_LEVELS = 5, MOST_TURNS = 64, MOST_CHART_POINTS = 128, CHART_TOP = 100 };

/* Beside a game's own enum gg_mark: a move here would have been better than the last. */
enum { MARK_BETTER = 128 };

struct picture_cell {
    const char *symbol, *word;
    char code; /* in ASCII, for a terminal that lacks the symbol */
    int tone;
    gg_color color; /* the game's for that tone, or 0 */
    unsigned marks;
    enum gg_figure figure; /* never GG_FIGURE_USUAL */
    int piece;             /* 1 + the index of the piece that lies here; otherwise 0 */
    int heat;              /* 1 to HEAT_LEVELS on a map of chances; otherwise 0 */
    bool is_shaded;
};

struct picture_grid {
    const char *title; /* "" if it has none */
    bool active;
    int columns, rows;
    struct picture_cell *cells;
    enum gg_ground ground;
    int piece_count;
    const struct gg_piece *pieces; /* translated, and on the grid if they are shown */
    struct gg_layout layout;
    gg_color squares[2];                 /* both are set, or neither */
    struct picture_cell edges[GG_EDGES]; /* the symbol is NULL where there is none */
};

struct picture_seat {
    const char *label;
    const char *detail, *symbol; /* such as a level; each may be "" */
    gg_color color;              /* or 0 for that of its tone */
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

/* How the chances have gone over a game. */
struct picture_chart {
    const char *title;
    int length, at; /* the moves of the game, and of the position that is shown */
    int count;      /* 2 or more */
    struct chart_point {
        int move;        /* it is for the position after so many; they rise */
        int height;      /* from 0 to CHART_TOP */
        bool is_turning; /* the game has turned since the point before */
    } points[MOST_CHART_POINTS];
};

/* The last point that is not after that move, or else the first. */
const struct chart_point *picture_chart_point(const struct picture_chart *chart, int move);

/* What a front end adds, for a display that has a place for it. Each is harmless, or NULL. */
struct picture_captions {
    const char *title, *score;
    const char *rules; /* while they are still to be read */
    const struct picture_chart *chart;
};

/* Start one zeroed. */
struct picture {
    struct pool pool; /* holds all that it points to, but the captions */
    int grid_count;
    struct picture_grid grids[GG_MAX_GRIDS];
    int symbol_width;   /* of the widest symbol that may appear */
    const char *status; /* lines, or "" */
    const char *result; /* in words; it may be that the game is unfinished */
    int seat_count, mover;
    size_t length; /* the moves so far */
    struct picture_seat seats[GG_MAX_SEATS];
    const char *turn;    /* whose it is, in words; or NULL */
    const char *verdict; /* the result's last line, once the game is over; or NULL */
    const char *summary; /* lines on how it was won or played, to go with the verdict */

    /* The grids, status and result as the plain display prints them, which scripts rely on: without
       the game's scenery, and with names such as "Player 1" and "ai". It has no other parts. NULL
       in a picture from a host, which sends a plain display just this. */
    struct picture *for_scripts;

    /* The cells of the active grid that are not worth a move, and why; or NULL. */
    const bool *shade;
    const char *shade_reason;

    /* The legal moves, if they were asked for and are no secret from this viewer: */
    int move_count;
    const char *const *moves;             /* their names */
    const struct picture_target *targets; /* for each cell of the active grid; or NULL */
    /* With targets: one for each move, if moves are picked cell by cell; or NULL. */
    const struct gg_path *paths;

    /* A front end adds these. Each may be NULL. */
    const struct picture_captions *captions;
    const struct gg_aim *advice;
};

/* Leaves the picture empty. */
void picture_free(struct picture *picture);

static inline const struct picture *picture_for_scripts(const struct picture *picture)
{
    return picture->for_scripts ? picture->for_scripts : picture;
}

/* A harmless copy of the text, with its line ends, that belongs to the picture. */
const char *picture_keep_lines(struct picture *picture, const char *text);

/* The grid that the next move is made on, or NULL if there are none. */
const struct picture_grid *picture_active_grid(const struct picture *picture);

/* For a picture that has targets, and a cell of its active grid. */
const struct picture_target *picture_target(const struct picture *picture, struct gg_point at);

/* Adds the name of the cell with this index to a list of them. */
void picture_list_cell(struct gg_text *list, const struct picture_grid *grid, int index);

/* The same for each cell that has this enum gg_mark. */
void picture_list_marked(struct gg_text *list, const struct picture_grid *grid, unsigned mark);

/* Where to point, and how often to turn. */
struct pointing {
    struct gg_point at;
    int turns;
    int chosen; /* 1 + the index of a move that is meant as a whole, wherever that is; or 0 */
};

/* False if the move with this index cannot be pointed at. */
bool picture_find_move(const struct picture *picture, int move, struct pointing *pointing);
/* For a picture that has targets. */
const struct picture_aim *picture_aim(const struct picture *picture, struct pointing pointing);
/* Draws the shade over the active grid, if there is one. */
void picture_add_shade(struct picture *picture);
/* Marks the move with this index as advice, if it can be pointed at. */
void picture_add_advice(struct picture *picture, int move);

/* Draws a map of chances over the active grid: a digit for the tenths, and heat for the share of
   the highest. */
void picture_add_chances(struct picture *picture, const float *chances);

bool picture_has_chances(const struct picture *picture);

static inline struct picture_cell *picture_cell(const struct picture_grid *grid, int column,
                                                int row)
{
    return &grid->cells[row * grid->columns + column];
}

static inline bool picture_is_dark(const struct picture_grid *grid, int column, int row)
{
    return grid->layout.dark[row * grid->columns + column];
}

/* The colour under the cell, or 0. */
static inline gg_color picture_square(const struct picture_grid *grid, int column, int row)
{
    return grid->squares[grid_layout_has_dark(&grid->layout) ? picture_is_dark(grid, column, row)
                                                             : (column + row) % 2];
}

/* A board of one colour is drawn as a frame round its cells, or they could not be told apart. */
static inline bool picture_has_frame(const struct picture_grid *grid)
{
    return grid->squares[0] && grid->squares[0] == grid->squares[1] &&
           grid->ground != GG_GROUND_CROSSINGS;
}

/* Whether the cell gets a dot if it is blank: a dark one, or else any where lines are lacking. */
static inline bool picture_has_dot(const struct picture_grid *grid, int column, int row,
                                   bool lacks_lines)
{
    return grid_layout_has_dark(&grid->layout) ? picture_is_dark(grid, column, row) : lacks_lines;
}

#endif

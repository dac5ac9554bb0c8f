/*
 * Places on a square board, and their names. A *point* is a column and a row, on a board of any
 * size. A *cell* is one number, on a board of up to 10 by 10.
 */
#ifndef COMMON_CELL_H
#define COMMON_CELL_H

#include "gridgames.h"

/* A cell is row * BOARD_SIDE + column on a board of any size, so its name needs no size. */
enum { BOARD_SIDE = 10, BOARD_CELLS = BOARD_SIDE * BOARD_SIDE, NO_CELL = -1, CELL_NAME_SIZE = 4 };

/* One step along a row, a column and the two diagonals, each in reading order. */
enum { STRAIGHT_AXES = 2, ALL_AXES = 4 };
extern const struct gg_point AXES[ALL_AXES];

static inline int cell_at(struct gg_point point)
{
    return point.row * BOARD_SIDE + point.column;
}

static inline struct gg_point cell_point(int cell)
{
    return (struct gg_point){cell % BOARD_SIDE, cell / BOARD_SIDE};
}

static inline bool point_on_board(struct gg_point point, int size)
{
    return point.column >= 0 && point.column < size && point.row >= 0 && point.row < size;
}

static inline struct gg_point point_along(struct gg_point from, struct gg_point step, int steps)
{
    return (struct gg_point){from.column + step.column * steps, from.row + step.row * steps};
}

/* The cell so many steps away, or NO_CELL if that is off the board. */
int cell_along(int cell, struct gg_point step, int steps, int size);

/* The cell's image under one of the board's symmetries; 0 is the identity. */
enum { SYMMETRIES = 8 };
int cell_mirror(int cell, int symmetry, int size);

/* Writes "C2" and returns where its NUL is. */
char *point_name(struct gg_point point, char *name);

static inline char *cell_name(int cell, char *name)
{
    return point_name(cell_point(cell), name);
}

/* Reads "c2", "c 2", "2c", "3,2", "3 2" or "(3, 2)" from the start of lower-case text. Returns
   what follows, or NULL. The point may lie off the board. */
const char *cell_scan(const char *text, struct gg_point *point);

/* False, with the reason, if the point is off the board. */
bool cell_check(struct gg_point point, int size, struct gg_text *why);

/* These read a text that is nothing but the name of a place on the board. Otherwise they return
   false or NO_CELL, with the reason. */
bool point_parse(const char *text, int size, struct gg_point *point, struct gg_text *why);
int cell_parse(const char *text, int size, struct gg_text *why);

/* What a parser answers for a point that has a mark already. */
enum gg_reading point_refuse_as_taken(struct gg_point point, struct gg_text *why);

/* The paragraph of a game's rules that says how to type a cell. */
void cell_explain(struct gg_text *text);

#endif

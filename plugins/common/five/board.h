/* The engine's board, which keeps every empty cell's patterns up to date as stones are placed. */
#ifndef FIVE_BOARD_H
#define FIVE_BOARD_H

#include "common/cell.h"
#include "patterns.h"

/* Cells are numbered with a margin of five all round, so no step needs a check. */
enum { ROW_STEP = 32, PADDED_CELLS = (FIVE_MAX_SIZE + 2 * FIVE + 1) * ROW_STEP };
enum { EMPTY = 2, OFF_BOARD = 4 }; /* in place of a seat; each has a bit of its own */
enum { MAX_OUTLOOKS = FIVE_MAX_CELLS * (1 + 2 * ALL_AXES * FIVE) };

extern const int AXIS_STEPS[ALL_AXES];

/* An *outlook* is what both seats see along the four lines through one empty cell. Placing a stone
   pushes a new outlook on a stack for each cell that it affects, so taking the stone back only has
   to point those cells at their previous outlooks. */
struct outlook {
    uint16_t lines[2][ALL_AXES]; /* by seat, like the other pairs */
    uint16_t threat[2];
    uint16_t cell, previous;
    struct feature_change changes[2]; /* of the one line that differs from the previous */
};

/* The cells on which a seat would make a four or better. */
struct fours {
    int count;
    int fives;  /* how many of them would win */
    int best;   /* the one with the greatest threat, or NO_CELL */
    int threat; /* that threat, or 0 */
    uint16_t cells[FIVE_MAX_CELLS];
};

/* What is known of the board just after one stone was placed. */
struct placing {
    int cell;
    int outlooks; /* in use */
    uint64_t key;
    struct fours fours[2];
};

struct board {
    int size, stones;
    struct patterns patterns;
    uint16_t cells[FIVE_MAX_CELLS]; /* those on the board, row by row */
    uint8_t owner[PADDED_CELLS];
    uint16_t latest[PADDED_CELLS]; /* each cell's outlook */
    uint64_t keys[2][PADDED_CELLS];
    struct placing placings[1 + FIVE_MAX_CELLS]; /* by the number of stones */
    struct outlook outlooks[MAX_OUTLOOKS];
};

void board_init(struct board *board, int size, bool exact);
void board_place(struct board *board, int seat, int cell);
void board_take_back(struct board *board);
void board_clear(struct board *board);

static inline int board_cell(struct gg_point point)
{
    return (point.row + FIVE) * ROW_STEP + point.column + FIVE;
}

static inline struct gg_point board_point(int cell)
{
    return (struct gg_point){cell % ROW_STEP - FIVE, cell / ROW_STEP - FIVE};
}

static inline int board_area(const struct board *board)
{
    return board->size * board->size;
}

static inline const struct outlook *board_outlook(const struct board *board, int cell)
{
    return &board->outlooks[board->latest[cell]];
}

static inline int board_threat(const struct board *board, int seat, int cell)
{
    return board_outlook(board, cell)->threat[seat];
}

static inline const struct fours *board_fours(const struct board *board, int seat)
{
    return &board->placings[board->stones].fours[seat];
}

static inline const struct pattern *board_pattern(const struct board *board, int seat, int cell,
                                                  int axis)
{
    return &board->patterns.of[board_outlook(board, cell)->lines[seat][axis]];
}

/* Whether the other seat could make two fours, or a five, with one stone. */
static inline bool board_is_threatened(const struct board *board, int seat)
{
    return board_fours(board, 1 - seat)->threat >= THREAT_DOUBLE;
}

/* Whether any stone is on a line with the cell, and within reach. */
static inline bool board_is_near_stones(const struct board *board, int cell)
{
    return board->latest[cell] >= board_area(board);
}

#endif

/* A board of marks in a row that shares no code with the game's, and is as plain as it can be. */
#ifndef TESTS_CLAIMS_BOARD_H
#define TESTS_CLAIMS_BOARD_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CELLS = 100, MOST_LINES = 4 * MOST_CELLS, MOST_THROUGH = 40, VACANT = -1, MIRRORS = 8 };

/* A cell is its row times the size, plus its column. Seat 0 moves first. */
struct board {
    int size, length, cells, lines;
    struct line {
        int first, step;
        int marks[2];
    } line[MOST_LINES];
    int through[MOST_CELLS][MOST_THROUGH], crossings[MOST_CELLS];
    int owner[MOST_CELLS]; /* a seat, or VACANT */
    int moves[MOST_CELLS], played;
    int nearly_full[2]; /* how many lines a seat could complete with one mark */
};

void board_init(struct board *board, int size, int length);

static inline int board_mover(const struct board *board)
{
    return board->played % 2;
}

void board_play(struct board *board, int cell);
void board_undo(struct board *board);

/* Whether the cell is empty, and on a line of the seat's alone that lacks just so many marks. */
bool board_lacks(const struct board *board, int seat, int cell, int marks);

/* The Erdos-Selfridge potential: a line that is open to the seat counts 1/2 to the power of the
   marks that it lacks. Below 1, with the other to move, the seat can be kept from winning. */
double board_potential(const struct board *board, int seat);

/* A hash of the position, as one of the MIRRORS shows it. */
uint64_t board_hash(const struct board *board, int mirror);

#endif

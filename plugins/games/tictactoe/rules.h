/* The rules of tic-tac-toe. A move is a cell. There are no secrets, so a view is a state. */
#ifndef TICTACTOE_RULES_H
#define TICTACTOE_RULES_H

#include "common/bits.h"

enum {
    MAX_PLAYERS = 3,
    MAX_LINES = 288,       /* three in a row on the largest board */
    MAX_LINES_A_CELL = 20, /* five in a row, through its centre */
};

enum { OPTION_SIZE, OPTION_LINE, OPTION_SYMBOLS };

/* The lines that pass through one cell. */
struct crossing {
    int count;
    uint16_t lines[MAX_LINES_A_CELL];
};

struct rules {
    int size, length, seats;
    int quiet_moves; /* that are made before any seat can have a line */
    const char *const *symbols;
    struct bits board;
    /* Every run of `length` cells. A longer run holds one of them, so it wins too. */
    int line_count;
    struct bits lines[MAX_LINES];
    struct crossing through[BOARD_CELLS];
};

struct state {
    struct bits marks[MAX_PLAYERS];
    struct bits empty;
    int32_t mover;  /* GG_NOBODY once the game is over */
    int32_t winner; /* or GG_NOBODY */
    int32_t last;   /* the latest move, or NO_CELL */
    int32_t played; /* how many moves have been made */
};

extern const struct gg_game tictactoe_game;
extern const struct gg_parser tictactoe_parser;

/* In ai/expert.c: */
extern const struct gg_expert tictactoe_expert;
extern const struct gg_effort tictactoe_effort;
extern const struct gg_judge tictactoe_judge;
extern const struct gg_forecaster tictactoe_forecaster;

/* Whether no other seat has a mark on the line. */
static inline bool line_is_open(const struct state *state, struct bits line, int seat)
{
    return bits_within(line, bits_or(state->marks[seat], state->empty));
}

/* Whether any seat has a line left, and enough turns to fill it. */
bool rules_can_be_won(const struct rules *rules, const struct state *state);

#endif

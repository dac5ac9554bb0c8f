/* The rules of gomoku. A move is a cell. There are no secrets, so a view is a state. */
#ifndef GOMOKU_RULES_H
#define GOMOKU_RULES_H

#include "common/cell.h"
#include "common/five/five.h"

enum { OPTION_SIZE, OPTION_EXACT, OPTION_SYMBOLS };

struct rules {
    int size;
    bool exact; /* six or more in a row do not win */
    const char *const *symbols;
};

struct state {
    struct five_position position; /* its mover is GG_NOBODY once the game is over */
    int32_t winner;                /* or GG_NOBODY */
    int32_t last;                  /* the latest move, or NO_CELL */
    int32_t played;
};

extern const struct gg_game gomoku_game;
extern const struct gg_parser gomoku_parser;

/* In expert.c: */
extern const struct gg_expert gomoku_expert;
extern const struct gg_effort gomoku_effort;
extern const struct gg_judge gomoku_judge;
extern const struct gg_forecaster gomoku_forecaster;

/* In drawing.c: */
void draw_view(const void *self, const void *view, struct gg_canvas *canvas);
extern const struct gg_scenery gomoku_scenery;
extern const struct gg_painter gomoku_painter;

/* In sieve.c: */
extern const struct gg_sieve gomoku_sieve;

/* Stones of one seat in an unbroken line. */
struct chain {
    struct gg_point first;
    int length;
};

/* The chain along an axis that the seat has through the cell, or would have with a stone there. */
struct chain rules_chain(const struct state *state, int seat, int cell, int axis);

static inline bool rules_is_winning(const struct rules *rules, struct chain chain)
{
    return chain.length == FIVE || (chain.length > FIVE && !rules->exact);
}

/* Whether the seat has won with the cell, or would. */
bool rules_wins_at(const struct rules *rules, const struct state *state, int seat, int cell);

/* Whether any seat has room for five left, and enough turns to fill it. */
bool rules_can_be_won(const struct rules *rules, const struct state *state);

#endif

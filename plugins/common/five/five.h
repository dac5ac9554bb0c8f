/* The engine for five in a row with two seats. Games use this header alone. */
#ifndef FIVE_FIVE_H
#define FIVE_FIVE_H

#include "common/choice.h"

enum { FIVE = 5, FIVE_MAX_SIZE = 20, FIVE_MAX_CELLS = FIVE_MAX_SIZE * FIVE_MAX_SIZE };

/* The mean work for a move at the usual effort. */
enum { FIVE_EXPERT_WORK = 800000 };

/* A position to think about. Nobody may have won yet, and at least one cell must be empty. */
struct five_position {
    int32_t mover;
    uint8_t stones[FIVE_MAX_CELLS]; /* 0, or 1 plus the seat */
};

/* Cells are numbered alike on every size of board. */
static inline int five_cell(struct gg_point point)
{
    return point.row * FIVE_MAX_SIZE + point.column;
}

static inline struct gg_point five_point(int cell)
{
    return (struct gg_point){cell % FIVE_MAX_SIZE, cell / FIVE_MAX_SIZE};
}

struct five;

/* NULL if out of memory. With `exact`, six or more in a row do not win. */
struct five *five_open(int size, bool exact, int64_t work);
void five_close(struct five *five);

/* Starts a game. Its answers then depend only on the seed, and on what it is asked. */
void five_begin(struct five *five, uint64_t seed);

struct choice five_choose(struct five *five, const struct five_position *position);

/* As five_choose(), but works harder to prove the choice's `worth`. */
struct choice five_judge(struct five *five, const struct five_position *position);

/* As struct gg_forecaster's `forecast`. The moves are cells. */
void five_forecast(struct five *five, const struct five_position *position, const gg_move *cells,
                   int count, struct gg_forecast *forecast);

enum gg_worth five_judge_move(struct five *five, const struct five_position *position, int cell);

#endif

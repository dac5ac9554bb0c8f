/* What the benchmarks' games share. Each has only its rules, as a stranger's might. */
#ifndef BENCH_TWO_SEATS_H
#define BENCH_TWO_SEATS_H

#include <gridgames.h>

#include <stdlib.h>
#include <string.h>

/* Every state starts with this. */
struct standing {
    int8_t mover, winner;
};

static inline int begin_with(void *state, int first)
{
    *(struct standing *)state = (struct standing){(int8_t)first, GG_NOBODY};
    return first;
}

/* Returns what `play` should. */
static inline int end_move(struct standing *standing, bool has_won)
{
    standing->winner = (int8_t)(has_won ? standing->mover : GG_NOBODY);
    standing->mover = (int8_t)(1 - standing->mover);
    return has_won ? GG_NOBODY : standing->mover;
}

static inline int score_winner(const void *rules, const void *state, int seat)
{
    (void)rules;
    return ((const struct standing *)state)->winner == seat;
}

/* A cell holds 0, or 1 plus a seat. */
static const struct gg_role stone_roles[] = {{'.', NULL, "empty", GG_TONE_EMPTY},
                                             {'1', "X", NULL, GG_TONE_SEAT},
                                             {'2', "O", NULL, GG_TONE_SEAT + 1}};

static inline void draw_stones(struct gg_canvas *canvas, const struct gg_cell *cells, int side)
{
    canvas->grid(canvas,
                 &(struct gg_grid){"main", NULL, GG_NOBODY, true, side, side, stone_roles, cells});
}

#endif

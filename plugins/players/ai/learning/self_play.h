/*
 * One game of a network against itself, from which it learns. It looks one move ahead, and now and
 * then tries a random move. Afterwards each position's value is moved towards what came of it: a
 * blend of the values of the later positions and of the result (temporal differences, TD(lambda)).
 */
#ifndef AI_SELF_PLAY_H
#define AI_SELF_PLAY_H

#include "../search/expectimax.h"
#include "walk.h"
#include "weights.h"

/* A network, and what it takes to choose moves by it. Start one zeroed, but for its network. */
struct side {
    struct network network;
    struct evaluator evaluator;
    struct expectimax *chooser;
};

/* False if out of memory. Free it either way. */
bool side_init(struct side *side, const struct gg_table *table);
void side_free(struct side *side);

/* The side's move in the walk, as by expectimax_glance(). */
gg_move side_choose(struct side *side, const struct walk *walk, uint64_t *random, double *expected,
                    int64_t *work);

struct self_play;

/* NULL if out of memory. It borrows both; the weights are the side's. */
struct self_play *self_play_open(struct side *side, struct weights *weights);
void self_play_close(struct self_play *play);

/* Makes the walk's next move, and learns once that ends the game. `usual_length` is in moves. */
void self_play_move(struct self_play *play, struct walk *walk, int usual_length, uint64_t *random,
                    int64_t *work);

#endif

/*
 * A network's weights while it learns, in memory that is shared through fork(). Processes change
 * them without a lock: two seldom meet at one entry, and a lost step does no harm.
 */
#ifndef AI_WEIGHTS_H
#define AI_WEIGHTS_H

#include "network.h"

struct weights {
    struct network *network;
    float *exact; /* for each entry: its weights before rounding, and what sets their pace */
    uint32_t *entries;
};

/* Gives the network shared weights, which are a copy of its own if it has any. False if out of
   memory. Free them either way. */
bool weights_init(struct weights *weights, struct network *network);
void weights_free(struct weights *weights);

/* Moves the value of the reader's latest position a little, towards one that is `error` higher. */
void weights_learn(struct weights *weights, const struct reader *reader, float error);

/* Grows with how often the weight with this index has counted in training. */
float weights_use(const struct weights *weights, size_t index);

/* Makes the unit larger if the weights need room to grow. Nobody may be using them. */
void weights_make_room(struct weights *weights);

/* Zeroed memory that is shared through fork(), for munmap(); or NULL. */
void *shared_memory(size_t size);

#endif

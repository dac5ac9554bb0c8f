/* The evaluation: a small neural network that judges a position, and the moves in it. */
#ifndef FIVE_NETWORK_H
#define FIVE_NETWORK_H

#include "board.h"
#include "weights.h"

/* It catches up with the board's new stones only when it is asked for a value or a policy. Pairs in
   its arrays are indexed by seat. */
struct network {
    const struct weights *weights;
    const struct board *board;
    bool has_avx2;
    int stones; /* that it has followed */
    uint16_t totals[1 + FIVE_MAX_CELLS][2][CHANNELS];
    /* One for each of the board's outlooks. */
    _Alignas(64) int16_t sums[MAX_OUTLOOKS][BOTH_CHANNELS];
};

void network_init(struct network *network, const struct weights *weights,
                  const struct board *board);

/* To be called whenever the board has lost stones that the network may have followed. */
static inline void network_take_back(struct network *network)
{
    if (network->stones > network->board->stones)
        network->stones = network->board->stones;
}

/* An estimate for the seat to move. */
int network_value(struct network *network, int seat);

/* For each cell, the logarithm of its chance to be the best move, in ODDS_UNIT, plus a constant. */
void network_policy(struct network *network, int seat, const uint16_t *cells, int count,
                    int32_t *merits);

#endif

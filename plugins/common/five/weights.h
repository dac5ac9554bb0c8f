/* The numbers of the network, which "make weights" fits to self-play. */
#ifndef FIVE_WEIGHTS_H
#define FIVE_WEIGHTS_H

#include "patterns.h"

/* Channels are for one seat's point of view, and layers above them take both. */
enum { CHANNELS = 32, BOTH_CHANNELS = 2 * CHANNELS, HIDDEN = 32 };

/* The numbers are fixed-point. Each _UNIT stands for 1.0 in its kind of number, and each _MOST is a
   bound that keeps the sums from overflowing. */
enum {
    CHANNEL_UNIT = 128,
    CHANNEL_MOST = 255,
    TOTAL_UNIT = 1024, /* a total is a sum of channels, so this divides it by 8 */
    TOTAL_MOST = 8191,
    HIDDEN_UNIT = 256,
    HIDDEN_MOST = 2047,
    WEIGHT_UNIT = 512,
    WEIGHT_MOST = 1536,
};

/* Those up to `threshold` are in CHANNEL_UNIT, and the rest in WEIGHT_UNIT. */
struct weights {
    int16_t lines[FEATURES][2][CHANNELS]; /* for a seat's own lines, and the other's */
    int16_t threshold[CHANNELS];          /* never above 0, so far cells count for nothing */
    int16_t hidden[HIDDEN][BOTH_CHANNELS], hidden_bias[HIDDEN];
    int16_t value[HIDDEN];
    int16_t policy[BOTH_CHANNELS][HIDDEN], policy_bias[BOTH_CHANNELS];
};

extern const struct weights five_weights;

#endif

/* The network in floating point, in which it can be fitted. */
#ifndef TRAIN_MODEL_H
#define TRAIN_MODEL_H

#include "selfplay.h"

enum { PARAMETERS = sizeof(struct weights) / sizeof(int16_t) };

/* Laid out as struct weights is. It also serves for a gradient. */
union model {
    struct {
        float lines[FEATURES][2][CHANNELS];
        float threshold[CHANNELS];
        float hidden[HIDDEN][BOTH_CHANNELS], hidden_bias[HIDDEN];
        float value[HIDDEN];
        float policy[BOTH_CHANNELS][HIDDEN], policy_bias[BOTH_CHANNELS];
    };
    float all[PARAMETERS];
};

/* Summed over lessons. */
struct errors {
    double value;  /* squared, of the share */
    double policy; /* lessons in which another move had more merit than the best */
};

void model_randomize(union model *model, uint64_t seed);

/* Converts the model to the integer weights that the engine uses. */
void model_round(const union model *model, struct weights *weights);

/* Studies so many lessons, drawn at random, at a rate that falls from `rate` to nothing. Returns
   the mean errors over the last tenth of them. */
struct errors fit(union model *model, const struct game *games, int count, int64_t lessons,
                  float rate, uint64_t seed);

#endif

/* Fits the model to the lessons of games. */
#ifndef TRAIN_FIT_H
#define TRAIN_FIT_H

#include "model.h"

/* Studies so many lessons, drawn at random, at a rate that falls from `rate` to nothing. Returns
   the mean errors over the last tenth of them. */
struct errors fit(union model *model, const struct game *games, int count, int64_t lessons,
                  float rate, uint64_t seed);

#endif

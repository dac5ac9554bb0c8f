/* Writes weights as the source of weights.c. */
#ifndef TRAIN_PRINT_H
#define TRAIN_PRINT_H

#include "../weights.h"

void print_weights(const struct weights *weights, FILE *out);

#endif

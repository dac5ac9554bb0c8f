/* Decides whether any fleet fits the shots, where sampling would only fail to find one. */
#ifndef BATTLESHIP_FITTING_H
#define BATTLESHIP_FITTING_H

#include "evidence.h"

enum fitting { FITTING_FOUND, FITTING_IMPOSSIBLE, FITTING_GIVEN_UP };

enum fitting fitting_find(const struct evidence *evidence, uint64_t *random, struct layout *layout);

#endif

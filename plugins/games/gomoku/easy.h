/* The easy level, which plays as a beginner does. */
#ifndef GOMOKU_EASY_H
#define GOMOKU_EASY_H

#include "rules.h"

gg_move easy_choose(const struct rules *rules, const struct gg_turn *turn, uint64_t *random);

#endif

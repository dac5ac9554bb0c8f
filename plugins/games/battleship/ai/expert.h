/* Battleship's own AI. */
#ifndef BATTLESHIP_AI_EXPERT_H
#define BATTLESHIP_AI_EXPERT_H

#include "gridgames.h"

extern const struct gg_expert battleship_expert;

#endif

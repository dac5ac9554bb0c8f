/* Scales a search's work by the option `effort` of the player `ai`. */
#ifndef COMMON_EFFORT_H
#define COMMON_EFFORT_H

#include "gridgames.h"

static inline int64_t work_at_effort(int64_t usual, int effort)
{
    return usual * effort / GG_USUAL_EFFORT;
}

#endif

/* What pointing at a cell would do, and whether that is legal. */
#ifndef CORE_POINTING_H
#define CORE_POINTING_H

#include "core/move_reader.h"

struct pointing {
    struct gg_aim aim;
    int turns; /* how many there are */
    int move;  /* an index into the turn's moves, or less than 0 */
};

struct pointing point_at_cell(const struct legal_moves *legal, struct gg_point at, int turns);

#endif

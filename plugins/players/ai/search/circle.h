/*
 * Gets a player of solitaire out of a circle. Where moves can be taken back, as in a sliding
 * puzzle, the move that looks best may lead back to the same position for ever. So each return
 * brings a longer detour of random moves.
 */
#ifndef AI_CIRCLE_H
#define AI_CIRCLE_H

#include "gridgames.h"

/* Start one zeroed, for each game. */
struct circle {
    uint64_t landmark; /* the hash of an earlier position */
    int64_t age, span; /* it is kept for `span` moves, and the next one for twice as long */
    int detours, detour_left;
};

/* Call it once for each move, and make a random one if it says so. That is never with dice or more
   than one seat. A player that has learned knows a position only by its drawing. */
bool circle_needs_detour(struct circle *circle, const struct gg_table *table,
                         const struct gg_turn *turn, bool has_learned);

#endif

/* A move that was good in one position is often good in others nearby. This remembers which. */
#ifndef FIVE_HISTORY_H
#define FIVE_HISTORY_H

#include "board.h"

/* Of one seat. Start it zeroed. */
struct history {
    int16_t bonuses[PADDED_CELLS];
    /* The latest good move with so many stones on the board, and in reply to each cell: */
    uint16_t at_depth[FIVE_MAX_CELLS], replies[PADDED_CELLS];
};

/* The last of the cells that were tried, to this depth, was good enough, and the others were not.
 */
void history_note(struct history *history, const struct board *board, const uint16_t *cells,
                  int count, int depth);

void history_add_bonuses(const struct history *history, const struct board *board,
                         const uint16_t *cells, int count, int32_t *merits);

#endif

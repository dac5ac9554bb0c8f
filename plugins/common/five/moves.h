/* Hands out the moves of a position, from the most promising down. */
#ifndef FIVE_MOVES_H
#define FIVE_MOVES_H

#include "searcher.h"

struct moves {
    int count; /* that are left */
    int top;   /* the merit of the best of all */
    uint16_t cells[FIVE_MAX_CELLS];
    int32_t merits[FIVE_MAX_CELLS];
};

/* Lists the cells near stones, or under a threat only the defences. The board is not empty. */
void moves_list(struct moves *moves, struct searcher *searcher, int seat);

/* Drops those whose merit is more than `gap` below the top. */
void moves_narrow(struct moves *moves, int gap);

/* Takes the best that is left, and says how far its merit is below the top. */
int moves_take(struct moves *moves, int *gap);

/* Notes that `cells` were searched in order to this depth, and only the last one caused a
   cutoff. */
void history_note(struct history *history, const struct board *board, const uint16_t *cells,
                  int count, int depth);

#endif

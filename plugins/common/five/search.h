/* The search of one position to a given depth. */
#ifndef FIVE_SEARCH_H
#define FIVE_SEARCH_H

#include "searcher.h"

enum { PLY = 16 }; /* depth is counted in fractions of a move */

/* The score if it is between alpha and beta, and otherwise a bound on it. It means nothing once the
   searcher is spent. */
int search_position(struct searcher *searcher, int seat, int depth, int alpha, int beta);

/* The best move that a search has found in the position on the board, or NO_CELL. */
int search_recall_move(struct searcher *searcher, int seat);

#endif

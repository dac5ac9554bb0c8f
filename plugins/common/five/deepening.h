/* Finds the best move, by searching ever deeper until the work is used up. */
#ifndef FIVE_DEEPENING_H
#define FIVE_DEEPENING_H

#include "searcher.h"

/* The board has a stone and an empty cell. `work` is about what it takes on average, and a third of
 * the most. */
struct finding deepen(struct searcher *searcher, int seat, int64_t work);

#endif

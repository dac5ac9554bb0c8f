/* Finds the best move, by searching ever deeper until the work is used up. */
#ifndef FIVE_DEEPENING_H
#define FIVE_DEEPENING_H

#include "searcher.h"

/* The board must have a stone and an empty cell. The search does about `work` on average, and is
   broken off at three times that. */
struct finding deepen(struct searcher *searcher, int seat, int64_t work);

#endif

/* Tells the chances of a move, and how the game may go on. */
#ifndef FIVE_FORECAST_H
#define FIVE_FORECAST_H

#include "searcher.h"

/* As five_forecast(), for the position on the searcher's board. */
void forecast_best(struct searcher *searcher, int seat, int64_t work, const gg_move *cells,
                   int count, struct gg_forecast *forecast);

#endif

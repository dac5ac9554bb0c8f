/* Elo ratings for many players. */
#ifndef REPORTS_STATS_RATINGS_H
#define REPORTS_STATS_RATINGS_H

#include "reports/stats/elo.h"
#include "reports/stats/meetings.h"

/* Each player's rating and its margin at 95%, for the caller to free. The mean of each circle is 0,
   and a player that is a circle by itself has neither. */
struct estimate *ratings_fit(const struct tally *tally, const struct links *links);

#endif

/* Elo ratings for many players. */
#ifndef STATS_RATINGS_H
#define STATS_RATINGS_H

#include "stats/elo.h"

/* Each player's rating and its margin at 95%, for the caller to free. The mean is 0. */
struct estimate *ratings_fit(const struct tally *tally);

#endif

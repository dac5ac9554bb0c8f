/* Elo ratings for many players. */
#ifndef REPORTS_STATS_RATINGS_H
#define REPORTS_STATS_RATINGS_H

#include "reports/stats/elo.h"

/* Who a player can be compared with. Its group is those that it has met, directly or through
   others. Its circle is those that it has both taken points from and lost points to, directly or
   through others. Each is named by the index of its first player. */
struct grouping {
    int group;
    int circle;
    int tier; /* the players below its circle, less those above it */
};

/* The grouping of each player, for the caller to free. Differences of rating are finite only within
   a circle. One circle is below another if it has lost points to it and never taken any. */
struct grouping *groupings_find(const struct tally *tally);

/* Whether every two players of the group have met equally often. */
bool group_has_met_evenly(const struct tally *tally, const struct grouping *groupings, int group);

/* Each player's rating and its margin at 95%, for the caller to free. The mean of each circle is 0,
   and a player that is a circle by itself has neither. */
struct estimate *ratings_fit(const struct tally *tally, const struct grouping *groupings);

#endif

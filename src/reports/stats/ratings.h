/* Elo ratings for many players. */
#ifndef REPORTS_STATS_RATINGS_H
#define REPORTS_STATS_RATINGS_H

#include "reports/stats/elo.h"
#include "reports/stats/tally.h"

/* A group or a circle is named by the index of its first player. */
struct grouping {
    int group;  /* those that it has met, directly or through others */
    int circle; /* those that it has both taken points from and lost points to, in the same way */
    int tier;   /* how many players its circle has swept, less how many have swept it */
};

/* Each player's, for the caller to free. Only within a circle are differences of rating finite. */
struct grouping *groupings_find(const struct tally *tally);

/* Whether every two players of the group have met equally often. */
bool group_has_met_evenly(const struct tally *tally, const struct grouping *groupings, int group);

/* Each player's rating and its margin at 95%, for the caller to free. The mean of each circle is 0,
   and a player that is a circle by itself has neither. */
struct estimate *ratings_fit(const struct tally *tally, const struct grouping *groupings);

#endif

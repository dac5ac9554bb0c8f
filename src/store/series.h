/* The score of a best-of series. */
#ifndef STORE_SERIES_H
#define STORE_SERIES_H

#include "referee/result.h"

struct series {
    int best_of, seats;
    int played;
    int wins[GG_MAX_SEATS];
};

void series_count(struct series *series, const struct result *result);

/* Whether all games are played, or nobody can catch the leader. */
bool series_is_over(const struct series *series);

/* The seat with the most wins, or GG_NOBODY if that is shared. */
int series_leader(const struct series *series);

#endif

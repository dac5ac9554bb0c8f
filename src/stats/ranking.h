/* Who stands where. Only players that have met, directly or through others, are compared. */
#ifndef STATS_RANKING_H
#define STATS_RANKING_H

#include "stats/standings.h"

/* Gives the rows, which have their scores, a group, a rank and a rating. */
void ranking_settle(struct standings *standings);

#endif

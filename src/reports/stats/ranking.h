/* Who stands where. Only players that have met, directly or through others, are compared. */
#ifndef REPORTS_STATS_RANKING_H
#define REPORTS_STATS_RANKING_H

#include "reports/stats/standings.h"

/* Gives the rows, which have their scores, a group, a rank and a rating. */
void ranking_settle(struct standings *standings);

#endif

/* Puts a person's dailies and ladders into words. The text belongs to the pool. */
#ifndef REPORTS_PROGRESS_REPORT_H
#define REPORTS_PROGRESS_REPORT_H

#include "store/progress.h"

/* The score of a solitaire; or its moves, where every game that is finished scores 1. */
const char *progress_describe_par(struct pool *pool, struct par par);

/* A few words on a daily that has ended. */
const char *progress_describe_daily(struct pool *pool, struct daily daily);

/* One line for a daily that has ended, which gives nothing away. `title` is the game's. */
const char *progress_line_to_share(struct pool *pool, const struct progress *progress,
                                   const char *person, const char *rules, const char *title,
                                   struct day day);

/* A sentence on the next opponent, for somebody who has beaten so many. */
const char *progress_describe_ladder(struct pool *pool, int beaten);

#endif

/* --resume with entrants, who may have come, changed or gone since the file was written. */
#ifndef ARENA_RESUME_ENTRANTS_H
#define ARENA_RESUME_ENTRANTS_H

#include "arena/contest.h"

/* Settles the schedule's versions. Games that still count go among those seen, and into the tally.
 */
enum status resume_entrants(const struct contest *contest, struct seen_games *seen);

#endif

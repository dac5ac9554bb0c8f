/* Says how the run that a record is from differs from this one, as far as that can be known. */
#ifndef ARENA_RUN_MISMATCH_H
#define ARENA_RUN_MISMATCH_H

#include "arena/schedule.h"
#include "records/reader.h"

/* Adds the error, and returns VISIT_ENOUGH. */
enum visit mismatch_refuse(const struct schedule *schedule, const struct record *record,
                           struct problems *problems);

#endif

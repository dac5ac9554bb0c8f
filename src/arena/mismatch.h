/* Says how the run that a record is from differs from this one. */
#ifndef ARENA_MISMATCH_H
#define ARENA_MISMATCH_H

#include "arena/schedule.h"

/* Adds the error that the run cannot go on in the record's file. */
void mismatch_refuse(const struct schedule *schedule, const struct record *record,
                     struct problems *problems);

#endif

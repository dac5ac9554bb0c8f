/* What the games of a run depend on, beside the files of its bots. */
#ifndef ARENA_TERMS_H
#define ARENA_TERMS_H

#include "arena/schedule.h"

/* A hash of all that, which names the run or the contest in its records. A contest's players are
   left out, since they come and go. */
uint64_t terms_id(const struct schedule *schedule);

/* A hash of one player's plugin and settings. */
uint64_t terms_player_id(const struct player *player);

/* The terms that a record does not show otherwise, as an object of strings. A run's first game
   keeps them, so that a run with other terms can be told what differs. */
json_t *terms_encode(const struct schedule *schedule);

/* A hash of what the sandbox lets bots read, or 0 if there is none. */
uint64_t terms_sandbox(const struct confinement *confinement);

/* Adds the error that the run cannot go on in the record's file. */
void terms_refuse_record(const struct schedule *schedule, const struct record *record,
                         struct problems *problems);

#endif

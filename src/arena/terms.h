/*
 * The terms of a run are the settings that its games depend on: the game, the seed, the openings,
 * the limits and the players. The files of bots are not among them (see bot_files.h).
 */
#ifndef ARENA_TERMS_H
#define ARENA_TERMS_H

#include "arena/schedule.h"

/* A hash of the terms, which is the id of the run in its records. In a contest the players are left
   out, since they come and go. */
uint64_t terms_id(const struct schedule *schedule);

/* A hash of one player's plugin and settings. */
uint64_t terms_player_id(const struct player *player);

/* Those terms that no other field of a record shows, as an object of strings. They go into a run's
   first game, so that an attempt to resume with other terms can be told what differs. */
json_t *terms_encode(const struct schedule *schedule);

/* A hash of what the sandbox lets bots read, or 0 if there is none. */
uint64_t terms_sandbox(const struct confinement *confinement);

/* Adds the error that the record is from another run, and says how that run differs from this
   one. */
void terms_refuse_record(const struct schedule *schedule, const struct record *record,
                         struct problems *problems);

#endif

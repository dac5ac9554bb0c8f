/* What the games of a run depend on. */
#ifndef ARENA_TERMS_H
#define ARENA_TERMS_H

#include "setup/lineup.h"

/* A hash of all that the games of the first `count` players depend on. `schedule` describes how
   they are dealt. */
uint64_t lineup_run_id(const struct lineup *lineup, int count, uint64_t seed, const char *schedule);

/* A hash of one player's plugin and settings. */
uint64_t lineup_player_id(const struct lineup *lineup, int index);

#endif

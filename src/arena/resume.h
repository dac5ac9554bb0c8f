/* --resume: what a record file, and the file of waiting games beside it, already hold of a run. */
#ifndef ARENA_RESUME_H
#define ARENA_RESUME_H

#include "arena/contest.h"

/* Sets `*seed` to that of the file's first record, if there is a file and it has one. */
bool resume_find_seed(const char *path, uint64_t *seed, struct problems *problems);

/* Enters the games among those seen, and in the contest's tally or among its waiting games. A game
   of another run is STATUS_USAGE. */
enum status resume_read(const struct contest *contest, struct seen_games *seen);

#endif

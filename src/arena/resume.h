/* --resume: what a record file, and the file of waiting games beside it, already hold of a run. */
#ifndef ARENA_RESUME_H
#define ARENA_RESUME_H

#include "arena/contest.h"

/* Sets `*seed` to that of the file's first record, if there is a file and it has one. */
bool resume_find_seed(const char *path, uint64_t *seed, struct problems *problems);

/* Gets both files ready for the contest. If it is `resuming`, their games go among those seen, and
   into its tally or its waiting games; a game of another run is then STATUS_USAGE. */
enum status resume_prepare(const struct contest *contest, bool resuming, struct seen_games *seen);

#endif

/*
 * Goes on with the run or the contest in a record file.
 *
 * The schedule says which games a fresh run would play. Those that the file has are not played
 * again, unless they are provisional. Every other game in it is marked as set aside, and loses that
 * mark if it comes to count again. So the file alone gives the table, and no game is ever deleted.
 */
#ifndef ARENA_RESUME_H
#define ARENA_RESUME_H

#include "arena/run.h"

/* Sets `*seed` to that of the run in the file, if there is a file and it has one. */
bool resume_find_seed(const char *path, bool is_contest, uint64_t *seed, struct problems *problems);

/* Gets the record file, and the file of waiting games beside it, ready for the contest. If it is
   `resuming`, their games that count go among those seen, and into its tally or its waiting games.
   A game of another run is then STATUS_USAGE, and changes nothing. */
enum status resume_prepare(const struct run *run, bool resuming, struct seen_games *seen);

/* After the games of a contest that goes on: sets aside the provisional ones that were replaced. */
bool resume_finish(const struct run *run, struct seen_games *seen, bool is_complete);

#endif

/*
 * Continues the run that a record file holds.
 *
 * The schedule says which games a fresh run would play. Those that the file already has are not
 * played again, unless they are provisional. Every other game in the file is marked as set aside,
 * and loses that mark if it counts again later. So the standings follow from the file alone, and no
 * game is ever deleted.
 */
#ifndef ARENA_RESUME_H
#define ARENA_RESUME_H

#include "arena/run.h"

/* Sets `*seed` to that of the run in the file, if there is a file and it has one. */
bool resume_find_seed(const char *path, bool is_contest, uint64_t *seed, struct problems *problems);

/* Reads the file, and changes nothing. False, with an error, unless it has a game of the schedule's
   run. */
bool resume_check_run(const char *path, const struct schedule *schedule, struct problems *problems);

/* Gets the record file and its file of waiting games ready for the run. If `resuming`, the games in
   them that count are added to `seen`, and to the run's tally or its waiting games. A game of
   another run then gives STATUS_USAGE, and the files stay as they are. */
enum status resume_prepare(const struct run *run, bool resuming, struct seen_games *seen);

/* Call it after the games of a contest. It sets aside the provisional games that have been played
   again, and removes RECORD.unfinished if the contest `is_complete`. */
bool resume_finish(const struct run *run, struct seen_games *seen, bool is_complete);

#endif

/* The files that an entrant has handed in, as against those that running or copying it has left. */
#ifndef ARENA_ENTRANTS_FILES_H
#define ARENA_ENTRANTS_FILES_H

#include "base/text.h"

enum { MOST_FILES = 50000, MOST_MEGABYTES = 1024 };

/* Whether archivers, file managers, editors or interpreters make files of this name. */
bool files_is_clutter(const char *name);

/* The names in a folder, in the order of their bytes, without clutter. False sets errno. */
bool files_in_folder(struct pool *pool, const char *folder, struct words *names);

/* The paths of all files under `root`, from there, in a fixed order. Links are not followed. False
   if there are too many, or they are too large. */
bool files_list(struct pool *pool, const char *root, struct words *paths);

/* A hash of their names, their contents and whether they may be run. */
uint64_t files_hash(const char *root, struct words paths);

/* Notes in `root` which files have come since it had `paths`, so that later lists leave them out.
   It does not if those have changed too, since that is a new version. False sets errno. */
bool files_note_leftovers(const char *root, struct words paths, uint64_t hash);

#endif

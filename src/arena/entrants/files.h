/*
 * Lists, hashes and copies the files that an entrant has handed in. Files that come from copying or
 * running it are left out.
 */
#ifndef ARENA_ENTRANTS_FILES_H
#define ARENA_ENTRANTS_FILES_H

#include "base/buffer.h"
#include "base/text.h"

#include <sys/types.h>

enum { MOST_FILES = 50000, MOST_MEGABYTES = 1024 };

#define TOO_MANY_FILES "its folder has more than %d files or %d MB"

/* Whether archivers, file managers, editors or interpreters make files of this name. */
bool files_is_clutter(const char *name);

/* The names in a folder, in the order of their bytes, without clutter. False sets errno. */
bool files_in_folder(struct pool *pool, const char *folder, struct strings *names);

/* The paths of all files under `root`, relative to it, in a fixed order. Links are not followed.
   False if there are too many, or they are too large. */
bool files_list(struct pool *pool, const char *root, struct strings *paths);

/* Whether a folder is within those limits, with all its clutter. */
bool files_fit(struct pool *pool, const char *root);

/* As files_list(), without limits. Returns their size in all. */
off_t files_list_all(struct pool *pool, const char *root, struct strings *paths);

/* A hash of their names, their contents and whether they may be run. */
uint64_t files_hash(const char *root, struct strings paths);

/* A hash of their names, sizes and times. It is quick, and changes whenever one of them is written.
 */
uint64_t files_stamp(const char *root, struct strings paths);
uint64_t file_stamp(const char *absolute_path);

/* Whether one of them contains the text, or is a link whose target does. */
bool files_mention(const char *root, struct strings paths, const char *text);

/* Adds up to `most` bytes of a regular file. False for any other, since a link may lead to
   anybody's file. */
bool files_read(const char *root, const char *path, size_t most, struct buffer *content);

/* Copies a file or a link by their absolute paths, and makes the folders above the copy. What
   cannot be read is left out. False sets errno. */
bool files_copy_one(const char *from, const char *to);
bool files_copy(const char *root, struct strings paths, const char *to);

/* Makes the same folders under `to` as `root` has. A build may count on an empty one. */
bool files_copy_folders(const char *root, const char *to);

/* Removes a file, or a folder with all that is in it. Links are not followed. */
void files_remove(const char *path);

/* Lists in `root`/.gridgames-leftovers the files that are not among `paths`, so that files_list()
   leaves them out from now on. New source code is more likely a hand-in, and is not listed. It does
   nothing if `paths` no longer have this `hash`, since that is a new version. False sets errno. */
bool files_note_leftovers(const char *root, struct strings paths, uint64_t hash);

#endif

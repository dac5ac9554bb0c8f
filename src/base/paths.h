/* Paths. What a function without a pool returns is the caller's to free. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include "base/text.h"

#include <stdbool.h>

enum installed { INSTALLED_CONFIG, INSTALLED_PLUGINS, INSTALLED_LOCALES };

/* A directory that `configure` chose, under $GRIDGAMES_ROOT if the package is staged there. */
char *path_installed(enum installed which);

enum personal { PERSONAL_CONFIG, PERSONAL_DATA, PERSONAL_STATE, PERSONAL_CACHE };

/* `name` in the user's own XDG directory for gridgames, or NULL for a user with no home. */
char *path_personal(enum personal which, const char *name);

enum shared { SHARED_CONFIG, SHARED_DATA };

/* `name` in each of the system's XDG directories for gridgames, the most important first. */
struct strings paths_shared(struct pool *pool, enum shared which, const char *name);

/* The path with a leading "~/" expanded. If it is relative and `beside` is not NULL, it is taken
   from the directory that the file `beside` is in. */
char *path_expand(const char *path, const char *beside);

/* The absolute path, with its links as they are. NULL if the current directory has gone. */
char *path_absolute(const char *path);

/* What follows the last slash. It is borrowed. */
const char *path_name(const char *path);

/* How many slashes it has. */
int path_depth(const char *path);

/* The first free name of those that "cp --backup=numbered" gives. */
char *path_of_backup(const char *path);

/* Makes the missing directories above a file, for their owner alone. False sets errno. */
bool path_make_directories(char *path);

/* Whether the path matches one of the shell patterns, in which a * also matches slashes. */
bool path_matches_any(const char *path, const char *const *patterns, size_t count);

/* ---- Where files really are. What is returned belongs to the pool. ---- */

/* The absolute path without links, or NULL if nothing is there or `path` is NULL. */
const char *place_resolve(struct pool *pool, const char *path);

/* The absolute path with its links as they are, or NULL if it has a "..". */
const char *place_spell_out(struct pool *pool, const char *path);

/* The folder that an absolute path is in. */
const char *place_above(struct pool *pool, const char *path);

/* What follows the folder in the path: "" or "/...". NULL if the path is elsewhere. */
const char *place_within(const char *path, const char *folder);
bool place_is_within_any(struct pool *pool, const char *real, struct strings folders);

bool place_is_folder(const char *path);
bool place_is_regular(const char *path);

/* Whether the folder is or contains the home folder or /tmp, and so is too wide to show to a
   bot. */
bool place_is_common_ground(struct pool *pool, const char *real);

/* The paths that start with the text, and go on as the shell's pattern says. */
struct strings places_matching(struct pool *pool, const char *text, const char *pattern);

#endif

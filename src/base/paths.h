/* Where things are. Every path that is returned is the caller's to free. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <stdbool.h>

enum installed { INSTALLED_CONFIG, INSTALLED_PLUGINS, INSTALLED_LOCALES };

/* A directory that `configure` chose, under $GRIDGAMES_ROOT if the package is staged there. */
char *path_installed(enum installed which);

enum personal { PERSONAL_CONFIG, PERSONAL_DATA, PERSONAL_STATE };

/* `name` in the user's own XDG directory for gridgames, or NULL for a user with no home. */
char *path_personal(enum personal which, const char *name);

/* The path with a leading "~/" expanded. If it is relative and `beside` is not NULL, it is taken
   from the directory that the file `beside` is in. */
char *path_expand(const char *path, const char *beside);

/* The path from the root, with its links as they are. NULL if the current directory has gone. */
char *path_absolute(const char *path);

/* Makes those above the file that are missing, for their owner alone. False sets errno. */
bool path_make_directories(char *path);

#endif

/* Where files really are. What is returned belongs to the pool. */
#ifndef BASE_PLACES_H
#define BASE_PLACES_H

#include "base/text.h"

/* The path from the root and without links, or NULL if nothing is there. It may be given NULL. */
const char *place_resolve(struct pool *pool, const char *path);

/* The path from the root with its links as they are, or NULL if it has a "..". */
const char *place_spell_out(struct pool *pool, const char *path);

/* The folder that a path from the root is in. */
const char *place_above(struct pool *pool, const char *path);

/* What follows the folder in the path: "" or "/...". NULL if the path is elsewhere. */
const char *place_within(const char *path, const char *folder);
bool place_is_within_any(struct pool *pool, const char *real, struct words folders);

bool place_is_folder(const char *path);
bool place_is_regular(const char *path);

/* Whether the folder is more than a bot's own: it is or holds the home folder, or /tmp. */
bool place_is_common_ground(struct pool *pool, const char *real);

/* The paths that start with the text, and go on as the shell's pattern says. */
struct words places_matching(struct pool *pool, const char *text, const char *pattern);

#endif

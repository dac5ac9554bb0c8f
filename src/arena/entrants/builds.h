/* Builds hand-ins, each once for a version: on a copy in the cache, and in the sandbox. */
#ifndef ARENA_ENTRANTS_BUILDS_H
#define ARENA_ENTRANTS_BUILDS_H

#include "arena/entrants/recipes.h"
#include "base/problems.h"

/* Makes the copies that the recipes, one for each entrant, ask for. It sets each such entrant's
   home, or else its fault. False, with an error, is for what is wrong with the machine. */
bool builds_make(struct entrants *entrants, const struct recipe *recipes,
                 const struct confinement *confinement, struct problems *problems);

/* Those of the files in an entrant's home that its build has written. */
struct strings builds_products(struct pool *pool, const char *home, struct strings files);

#endif

/* Folders in the user's cache: one for each run's unpacked hand-ins, and one for each build. */
#ifndef ARENA_ENTRANTS_CACHE_H
#define ARENA_ENTRANTS_CACHE_H

#include "base/memory.h"
#include "base/problems.h"

/* Start one zeroed. */
struct scratch {
    char *path;
    int lock, folders;
};

/* A new, empty folder that lasts until scratch_remove(). NULL with an error. */
const char *scratch_folder(struct scratch *scratch, struct pool *pool, struct problems *problems);
void scratch_remove(struct scratch *scratch);

/* The folder for the build with this key, which is kept while it is used now and then. NULL with an
   error. */
const char *cache_build_folder(struct pool *pool, uint64_t key, struct problems *problems);

/* Removes builds that have long been unused, and the scratch of runs that were killed. */
void cache_prune(void);

#endif

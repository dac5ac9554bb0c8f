/* Which plugin files there are. Nothing is loaded until it is asked for. */
#ifndef LOADER_CATALOG_H
#define LOADER_CATALOG_H

#include "loader/plugin.h"

/* Start one zeroed. */
struct catalog {
    struct plugin *plugins; /* in the order of the directories, and by name within each */
};

/* Adds the directory's NAME.so files, except those whose name is taken. False, with errno set, if
   the directory cannot be read. */
bool catalog_scan(struct catalog *catalog, const char *directory);

/* NULL if there is no such file. Names match in any case. */
struct plugin *catalog_find(const struct catalog *catalog, const char *name);

/* Unloads every plugin too. */
void catalog_free(struct catalog *catalog);

#endif

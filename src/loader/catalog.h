/* Finds the plugins: files NAME.so, and folders NAME with such a file. */
#ifndef LOADER_CATALOG_H
#define LOADER_CATALOG_H

#include "base/text.h"
#include "loader/plugin.h"

/* Start one zeroed. */
struct catalog {
    struct plugin *plugins; /* in the order of the directories, and by name within each */
    struct pool pool;
    struct strings directories; /* that could be read */
};

/* Adds the directory's plugins, except those whose name is taken. False, with errno set, if the
   directory cannot be read. */
bool catalog_scan(struct catalog *catalog, const char *directory);

/* NULL if there is none. Names match in any case. */
struct plugin *catalog_find(const struct catalog *catalog, const char *name);

/* Whether it is one word that the command line and the protocol can carry. */
bool catalog_is_name(const char *name);

/* Unloads every plugin too. */
void catalog_free(struct catalog *catalog);

#endif

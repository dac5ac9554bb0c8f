/* Finds the plugins: files NAME.so, and folders NAME with such a file. */
#ifndef LOADER_CATALOG_H
#define LOADER_CATALOG_H

#include "loader/plugin.h"

/* Start one zeroed. */
struct catalog {
    struct plugin *plugins; /* in the order of the directories, and by name within each */
    /* Folders that look like a plugin but lack its file. Each has a fault, and hides no plugin. */
    struct plugin *strays;
};

/* Adds the directory's plugins, except those whose name is taken. False, with errno set, if the
   directory cannot be read. */
bool catalog_scan(struct catalog *catalog, const char *directory);

/* NULL if there is none, not even a stray. Names match in any case. */
struct plugin *catalog_find(const struct catalog *catalog, const char *name);

/* Unloads every plugin too. */
void catalog_free(struct catalog *catalog);

#endif

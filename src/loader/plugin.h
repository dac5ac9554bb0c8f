/* Finds plugin files, and loads each through libltdl when it is first asked for. */
#ifndef LOADER_PLUGIN_H
#define LOADER_PLUGIN_H

#include "base/problems.h"

struct plugin {
    char *name, *path;
    /* Set by a plugin_load() that succeeds: */
    void *handle;
    const struct gg_plugin *exported;
    const struct gg_game *game;     /* or NULL */
    const struct gg_player *player; /* or NULL */
    char *fault;                    /* set by one that fails */
    struct plugin *next;
};

/* Loads the file, unless that has been tried. False leaves the reason in `fault`. */
bool plugin_load(struct plugin *plugin);

/* Adds that reason, with the path. Returns false. */
bool plugin_refuse(const struct plugin *plugin, struct problems *problems);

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

/* One plugin file, and loading it through libltdl. */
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

void plugin_unload(struct plugin *plugin);

#endif

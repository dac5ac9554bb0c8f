/* One plugin, which is loaded through libltdl when it is first asked for. */
#ifndef LOADER_PLUGIN_H
#define LOADER_PLUGIN_H

#include "base/problems.h"
#include "config/config.h"

struct plugin {
    char *name, *path;
    char *folder; /* if it is one; otherwise NULL */
    /* Set by a plugin_load() that succeeds: */
    void *handle;
    const struct gg_plugin *exported;
    const struct gg_game *game;     /* or NULL */
    const struct gg_player *player; /* or NULL */
    char *fault;                    /* set by one that fails */
    struct config *presets;         /* NULL until setup/presets.c has read them */
    struct plugin *next;
};

/* Loads the file, unless that has been tried. False leaves the reason in `fault`. */
bool plugin_load(struct plugin *plugin);

/* The same for it and all that follow it, and quicker than one by one. */
void plugin_load_all(struct plugin *first);

/* Adds that reason, with the path. Returns false. */
bool plugin_refuse(const struct plugin *plugin, struct problems *problems);

/* The path of something in its folder, for the caller to free; or NULL if it is no folder. */
char *plugin_part(const struct plugin *plugin, const char *name);

/* Unloads it, and frees the struct too. */
void plugin_free(struct plugin *plugin);

#endif

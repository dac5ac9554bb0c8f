/*
 * The sections in force. They are those of the configuration, laid over those that a plugin's
 * folder has in NAME.ini. Such a file is read only when it is needed, so that many plugins do not
 * slow every start. If it is wrong, or sets up anything but its own game, its plugin gets a fault.
 */
#ifndef SETUP_PRESETS_H
#define SETUP_PRESETS_H

#include "setup/installation.h"

/* Reads the plugin's file, unless that has been done. */
void presets_read(const struct installation *installation, struct plugin *plugin);

/* NULL if there is none. */
const struct section *presets_find(const struct installation *installation, enum section_kind kind,
                                   const char *name);

/* The name of the plugin that a section is for, which may be NULL. */
const char *presets_plugin_name(struct pool *pool, const struct section *section, const char *name);

struct sections {
    int count;
    const struct section **items; /* for the caller to free */
};

/* Those of the configuration come first, in its order. */
struct sections presets_list(const struct installation *installation);

/* Warns of each plugin's preset whose name stands for another game. */
void presets_warn_of_hidden(const struct installation *installation, struct problems *problems);

#endif

/* Tries plugin files in a child process, so that a broken one cannot harm the host. */
#ifndef LOADER_PROBE_H
#define LOADER_PROBE_H

#include <stddef.h>

#define PLUGIN_SYMBOL "gg_plugin_1"

/* Sets a fault for each of the paths: NULL if it is a sound plugin, and otherwise the reason, for
   the caller to free. */
void probe_plugins(const char *const *paths, size_t count, char **faults);

#endif

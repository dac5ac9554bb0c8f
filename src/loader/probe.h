/* Finds out whether a file is a sound plugin, without risk to the host. */
#ifndef LOADER_PROBE_H
#define LOADER_PROBE_H

#define PLUGIN_SYMBOL "gg_plugin_1"

/* NULL if it is; otherwise the reason, for the caller to free. */
char *probe_plugin(const char *path);

#endif

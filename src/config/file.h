/* Reads configuration files. Each is laid over the settings so far. */
#ifndef CONFIG_FILE_H
#define CONFIG_FILE_H

#include "config/config.h"

/* A file that is `optional` may be missing. */
bool config_read_file(struct config *config, const char *path, bool optional,
                      struct problems *problems);

bool config_read_memory(struct config *config, const char *name, const void *data, size_t size,
                        struct problems *problems);

/* `own_file`, unless NULL, is read in place of the user's. */
bool config_read_layers(struct config *config, const char *own_file, struct problems *problems);

#endif

/* Reads one configuration file over the settings so far. */
#ifndef CONFIG_FILE_H
#define CONFIG_FILE_H

#include "config/config.h"

/* A file that is `optional` may be missing. */
bool config_read_file(struct config *config, const char *path, bool optional,
                      struct problems *problems);

bool config_read_memory(struct config *config, const char *name, const void *data, size_t size,
                        struct problems *problems);

#endif

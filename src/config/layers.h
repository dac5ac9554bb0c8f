/* The configuration files, in the order in which later ones win. */
#ifndef CONFIG_LAYERS_H
#define CONFIG_LAYERS_H

#include "config/config.h"

/* `own_file`, unless NULL, is read in place of the user's. */
bool config_read_layers(struct config *config, const char *own_file, struct problems *problems);

#endif

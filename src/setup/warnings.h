/* Finds faults in the settings before they are used. No game or player is opened for that. */
#ifndef SETUP_WARNINGS_H
#define SETUP_WARNINGS_H

#include "setup/section_lookup.h"

/* Warns if a key or a value of the definition's section would be refused. */
void warn_of_section(struct pool *pool, const struct installation *installation,
                     const struct definition *definition, struct problems *problems);

/* Warns of all that is wrong with plugins, and with the presets that they bring along. */
void warn_of_plugins(struct pool *pool, const struct installation *installation,
                     struct problems *problems);

#endif

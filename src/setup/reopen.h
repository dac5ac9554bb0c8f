/* Opens the game that a record was played in, with the record's options and no others. */
#ifndef SETUP_REOPEN_H
#define SETUP_REOPEN_H

#include "core/referee.h"
#include "records/record.h"
#include "setup/installation.h"

/* A section with these options, which must be an object of strings. NULL, and reported at
   `origin`, if the plugin does not know one. */
struct section *reopen_section(struct config *config, const struct plugin *plugin, json_t *options,
                               struct origin origin);

/* The plugin of that kind with this name, whatever sections there are. NULL after a complaint. */
struct plugin *reopen_plugin(struct installation *installation, enum section_kind kind,
                             const char *name, struct origin origin);

/* The game borrows from `config`. A failure is reported. */
bool reopen_rules(struct game *game, struct config *config, struct installation *installation,
                  const struct record *record);

/* Start one zeroed. It must not move. */
struct reopened {
    struct config config;
    json_t *options;
    struct game game;
    struct referee referee;
};

/* Starts the record's game on the referee, with no players. The rules of the previous record are
   used again if they are the same. A failure is reported. */
bool reopen_game(struct reopened *reopened, struct installation *installation,
                 const struct record *record);
void reopened_free(struct reopened *reopened);

#endif

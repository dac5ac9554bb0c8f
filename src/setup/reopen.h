/* Opens the game that a record was played in, with the record's options and no others. */
#ifndef SETUP_REOPEN_H
#define SETUP_REOPEN_H

#include "session/session.h"
#include "setup/installation.h"

/* A section with these options, which must be an object of strings. NULL, with an error at
   `origin`, if the plugin does not know one. */
struct section *reopen_section(struct pool *pool, const struct plugin *plugin, json_t *options,
                               struct origin origin, struct problems *problems);

/* The plugin of that kind with this name, whatever sections there are. NULL with an error. */
struct plugin *reopen_plugin(const struct installation *installation, enum section_kind kind,
                             const char *name, struct origin origin, struct problems *problems);

/* Opens the record's game with the record's options, which are kept in the pool. */
bool reopen_rules(struct game *game, struct pool *pool, const struct installation *installation,
                  const struct record *record, struct problems *problems);

/* Start one zeroed. It must not move. */
struct reopened {
    struct pool pool;
    json_t *options;
    struct game game;
    struct session *session;
};

/* Starts the record's game in the session. The rules of the previous record are
   used again if they are the same. */
bool reopen_game(struct reopened *reopened, const struct installation *installation,
                 const struct record *record, struct problems *problems);
void reopened_free(struct reopened *reopened);

#endif

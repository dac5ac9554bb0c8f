/* A player as the user wrote it: [LABEL=]NAME[:ARG]. */
#ifndef SETUP_PLAYER_SPEC_H
#define SETUP_PLAYER_SPEC_H

#include "setup/bots.h"
#include "setup/installation.h"

#define PLAYER_PERSON "keyboard"
#define PLAYER_COMPUTER "ai"
/* What runs an entrant. */
#define PLAYER_PROGRAM "pipe"
/* In a hosted game: a person at another terminal. */
#define PLAYER_GUEST "guest"

struct player_spec {
    const char *text;
    struct origin origin;
    /* Set once it is resolved, as a saved game's players are. Then `text` is its name. */
    struct plugin *plugin;
    const struct section *section;
    bool labelled;
    /* Set by the plan: */
    bool is_guest, is_reference;
    const struct entrant *entrant; /* or NULL; `text` is then its name */
    /* Set by the command, for a player that is to be confined: */
    struct gg_launcher *launcher;
};

/* Its text, taken apart. What is left out is NULL. */
struct player_parts {
    const char *label, *name, *argument;
};

struct player_parts player_spec_parts(struct pool *pool, const struct player_spec *spec);
/* What it will be called in records. */
const char *player_spec_name(struct pool *pool, const struct player_spec *spec);
/* The text again, as for -p. */
const char *player_parts_join(struct pool *pool, struct player_parts parts);

/* The host's keys in a player's section. */
extern const struct gg_option player_spec_options[];

/* Finds the plugin and the settings that the text stands for. They belong to the pool. */
bool player_spec_resolve(struct player_spec *spec, struct pool *pool,
                         const struct installation *installation, struct problems *problems);

#endif

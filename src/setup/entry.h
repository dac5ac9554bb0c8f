/* What the name of a game or a player stands for: a plugin, and perhaps a section. */
#ifndef SETUP_ENTRY_H
#define SETUP_ENTRY_H

#include "base/spelling.h"
#include "setup/world.h"

struct entry {
    const char *name; /* as its section or its file spells it */
    enum section_kind kind;
    struct plugin *plugin;   /* loaded, and of that kind */
    struct section *section; /* NULL if there is none */
};

/* Finds a game or a player by the name of a section or a plugin. False if there is none. */
bool entry_find(struct world *world, enum section_kind kind, const char *name, struct entry *entry);

/* The same, but a failure is reported, at `origin` if it is the name that is wrong. */
bool entry_require(struct world *world, enum section_kind kind, const char *name,
                   struct origin origin, struct entry *entry);

/* After a game's section was refused: if one of its keys is the main option of a player, says
   how to give it. */
void entry_advise_on_player_keys(struct world *world, const struct entry *game,
                                 const struct section *section);

/* Adds a few words on it: the plugin's summary, or what a preset sets. */
void entry_describe(struct buffer *text, struct pool *pool, const struct entry *entry);

struct entries {
    int count;
    struct entry *items; /* belong to the world */
};

/* All games or players that can be used, sorted by name. This loads every plugin. */
struct entries entry_list(struct world *world, enum section_kind kind);
void entry_offer_names(struct world *world, enum section_kind kind, struct spelling *spelling);

#endif

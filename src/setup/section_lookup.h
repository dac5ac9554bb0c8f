/* What the name of a game or a player stands for: a plugin, and perhaps a section. */
#ifndef SETUP_SECTION_LOOKUP_H
#define SETUP_SECTION_LOOKUP_H

#include "base/spelling.h"
#include "setup/installation.h"

struct definition {
    const char *name; /* as its section or its file spells it */
    enum section_kind kind;
    struct plugin *plugin;         /* loaded, and of that kind */
    const struct section *section; /* NULL if there is none */
};

/* Finds a game or a player by the name of a section or a plugin. False if there is none. */
bool lookup_find(const struct installation *installation, enum section_kind kind, const char *name,
                 struct definition *definition);

/* Finds a plugin with no section, whatever a section has made of its name. */
bool lookup_find_plugin(const struct installation *installation, enum section_kind kind,
                        const char *name, struct definition *definition);

/* Whether a section or a plugin has the name, whether or not it can be used. */
bool lookup_knows(const struct installation *installation, enum section_kind kind,
                  const char *name);

/* Names each plugin that has turned out to be broken, or lies in the wrong place. */
void lookup_warn_of_broken(const struct installation *installation, struct problems *problems);

/* As lookup_find(), but a failure adds an error, at `origin` if it is the name that is wrong. */
bool lookup_require(const struct installation *installation, enum section_kind kind,
                    const char *name, struct origin origin, struct definition *definition,
                    struct problems *problems);

/* After a game's section was refused: if one of its keys is the main option of a player, says
   how to give it. */
void lookup_advise_on_player_keys(const struct installation *installation,
                                  const struct definition *game, const struct section *section,
                                  struct problems *problems);

/* Adds a few words on it: the plugin's summary, or what a preset sets. */
void lookup_describe(struct buffer *text, struct pool *pool, const struct definition *definition);

struct definitions {
    int count;
    struct definition *items; /* for the caller to free */
};

/* All games or players that can be used, sorted by name. This loads every plugin. */
struct definitions lookup_list(const struct installation *installation, enum section_kind kind);
void lookup_offer_names(const struct installation *installation, enum section_kind kind,
                        struct spelling *spelling);

#endif

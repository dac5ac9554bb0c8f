/* All that is installed and configured: what every command starts from. */
#ifndef SETUP_WORLD_H
#define SETUP_WORLD_H

#include "base/spelling.h"
#include "base/text.h"
#include "config/config.h"
#include "loader/catalog.h"

enum display_kind { DISPLAY_AUTO, DISPLAY_SCREEN, DISPLAY_PLAIN, DISPLAY_WORDS };
enum color_rule { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

/* What the command line says about the world. NULL is for nothing. */
struct overrides {
    const char *config_file, *display, *color;
    struct words plugin_dirs;
};

struct world {
    struct config config;
    struct catalog catalog;
    enum display_kind display;
    enum color_rule color;
};

/* The keys of [gridgames]. */
extern const struct gg_option world_options[];

/* Free the world even if this fails. */
bool world_load(struct world *world, const struct overrides *overrides);
void world_free(struct world *world);

/* What a name stands for. */
struct entry {
    const char *name; /* as its section or its file spells it */
    enum section_kind kind;
    struct plugin *plugin;   /* loaded, and of that kind */
    struct section *section; /* NULL if there is none */
};

/* Finds a game or a player by the name of a section or a plugin. False if there is none. */
bool world_find(struct world *world, enum section_kind kind, const char *name, struct entry *entry);

/* The same, but a failure is reported, at `origin` if it is the name that is wrong. */
bool world_require(struct world *world, enum section_kind kind, const char *name,
                   struct origin origin, struct entry *entry);

/* Adds a few words on it: the plugin's summary, or what a preset sets. */
void world_describe(struct buffer *text, struct pool *pool, const struct entry *entry);

/* The names of all games or players that can be used, sorted. This loads every plugin. */
struct words world_names(struct world *world, enum section_kind kind);
void world_offer_names(struct world *world, enum section_kind kind, struct spelling *spelling);

#endif

/* All that is installed and configured: what every command starts from. */
#ifndef SETUP_WORLD_H
#define SETUP_WORLD_H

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

/* Whether the word is one of the choices of `color`. */
bool world_is_color_rule(struct pool *pool, const char *word);

/* Free the world even if this fails. */
bool world_load(struct world *world, const struct overrides *overrides);
void world_free(struct world *world);

#endif

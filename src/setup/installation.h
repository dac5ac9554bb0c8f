/* All that is installed and configured: what every command starts from. */
#ifndef SETUP_INSTALLATION_H
#define SETUP_INSTALLATION_H

#include "base/text.h"
#include "config/config.h"
#include "loader/catalog.h"

enum display_kind { DISPLAY_AUTO, DISPLAY_SCREEN, DISPLAY_PLAIN, DISPLAY_WORDS };
enum color_rule { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER };

/* What the command line says about the installation. NULL is for nothing. */
struct overrides {
    const char *config_file, *display, *color;
    struct strings plugin_dirs;
};

struct installation {
    struct config config;
    struct catalog catalog;
    enum display_kind display;
    enum color_rule color;
    bool keeps_history, rings_bell;
};

/* The keys of [gridgames]. */
extern const struct gg_option installation_options[];

/* Whether the word is one of the choices of `color`. */
bool installation_is_color_rule(struct pool *pool, const char *word);

/* Free the installation even if this fails. */
bool installation_load(struct installation *installation, const struct overrides *overrides,
                       struct problems *problems);
void installation_free(struct installation *installation);

#endif

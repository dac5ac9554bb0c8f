#include "setup/installation.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "config/layers.h"
#include "config/options.h"
#include "config/value.h"

#include <stdlib.h>

enum { KEY_DISPLAY, KEY_COLOR, KEY_PLUGIN_PATH };

const struct gg_option installation_options[] = {
    [KEY_DISPLAY] = {"display", GG_OPTION_CHOICE, "auto", .choices = "auto,screen,plain,words"},
    [KEY_COLOR] = {"color", GG_OPTION_CHOICE, "auto", .choices = "auto,always,never"},
    [KEY_PLUGIN_PATH] = {"plugin-path", GG_OPTION_TEXT},
    {0},
};

bool installation_is_color_rule(struct pool *pool, const char *word)
{
    return words_find(text_split(pool, installation_options[KEY_COLOR].choices, ","), word) >= 0;
}

/* A directory that is missing from a search path is no error, and an empty one is not ".". */
static void scan_path(struct installation *installation, const char *path, const char *beside)
{
    struct pool *pool = &installation->config.pool;
    struct words directories = text_split(pool, path ? path : "", ":");
    for (int i = 0; i < directories.count; i++)
        catalog_scan(&installation->catalog,
                     pool_keep(pool, path_expand(directories.items[i], beside)));
}

static bool find_plugins(struct installation *installation, struct words directories,
                         const char *path, struct origin path_origin, struct problems *problems)
{
    struct pool *pool = &installation->config.pool;
    for (int i = 0; i < directories.count; i++)
        if (!catalog_scan(&installation->catalog, directories.items[i]))
            return add_file_error(problems, directories.items[i]);
    scan_path(installation, getenv("GRIDGAMES_PLUGIN_PATH"), NULL);
    scan_path(installation, path, path_origin.file);
    const char *personal = pool_keep(pool, path_personal(PERSONAL_DATA, "plugins"));
    if (personal)
        catalog_scan(&installation->catalog, personal);
    catalog_scan(&installation->catalog, pool_keep(pool, path_installed(INSTALLED_PLUGINS)));
    return true;
}

/* People write `color = no` as readily as `color = never`. */
static void accept_switch_for_color(struct config *config, struct section *section)
{
    struct setting *color = section_find(section, installation_options[KEY_COLOR].name);
    if (!color)
        return;
    const char *word = option_shown(&config->pool, NULL, color);
    int on = text_to_switch(value_unquote(&config->pool, word));
    if (on >= 0)
        color->raw = on ? "always" : "never";
}

bool installation_load(struct installation *installation, const struct overrides *overrides,
                       struct problems *problems)
{
    *installation = (struct installation){0};
    struct config *config = &installation->config;
    if (!config_read_layers(config, overrides->config_file, problems))
        return false;
    struct section *section = config_section(config, SECTION_HOST, "");
    if (overrides->display)
        config_set(config, section, "display", overrides->display, (struct origin){0});
    if (overrides->color)
        config_set(config, section, "color", overrides->color, (struct origin){0});
    accept_switch_for_color(config, section);
    if (!options_check_keys(section, installation_options, NULL, problems))
        return false;
    const struct gg_value *values =
        options_resolve(&config->pool, installation_options, section, 0, problems);
    if (!values)
        return false;
    installation->display = (enum display_kind)values[KEY_DISPLAY].number;
    installation->color = (enum color_rule)values[KEY_COLOR].number;
    return find_plugins(installation, overrides->plugin_dirs, values[KEY_PLUGIN_PATH].text,
                        section_origin(section, "plugin-path"), problems);
}

void installation_free(struct installation *installation)
{
    catalog_free(&installation->catalog);
    config_free(&installation->config);
}

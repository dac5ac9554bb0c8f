#include "setup/installation.h"

#include "base/paths.h"
#include "config/file.h"
#include "config/options.h"
#include "config/value.h"

#include <stdlib.h>

enum { KEY_DISPLAY, KEY_COLOR, KEY_HISTORY, KEY_BELL, KEY_PLUGIN_PATH };

const struct gg_option installation_options[] = {
    [KEY_DISPLAY] = {"display", GG_OPTION_CHOICE, "auto", .choices = "auto,screen,plain,words"},
    [KEY_COLOR] = {"color", GG_OPTION_CHOICE, "auto", .choices = "auto,always,never"},
    [KEY_HISTORY] = {"history", GG_OPTION_SWITCH, "yes"},
    [KEY_BELL] = {"bell", GG_OPTION_SWITCH, "yes"},
    [KEY_PLUGIN_PATH] = {"plugin-path", GG_OPTION_TEXT},
    {0},
};

bool installation_is_color_rule(struct pool *pool, const char *word)
{
    return strings_find(text_split(pool, installation_options[KEY_COLOR].choices, ","), word) >= 0;
}

/* A directory that is missing from a search path is no error, and an empty one is not ".". */
static void scan_path(struct catalog *catalog, struct pool *scratch, const char *path,
                      const char *beside)
{
    struct strings directories = text_split(scratch, path ? path : "", ":");
    for (int i = 0; i < directories.count; i++)
        catalog_scan(catalog, pool_keep(scratch, path_expand(directories.items[i], beside)));
}

static bool find_plugins(struct catalog *catalog, struct pool *scratch, struct strings directories,
                         const char *path, struct origin path_origin, struct problems *problems)
{
    for (int i = 0; i < directories.count; i++)
        if (!catalog_scan(catalog, directories.items[i]))
            return add_file_error(problems, directories.items[i]);
    scan_path(catalog, scratch, getenv("GRIDGAMES_PLUGIN_PATH"), NULL);
    scan_path(catalog, scratch, path, path_origin.file);
    const char *personal = pool_keep(scratch, path_personal(PERSONAL_DATA, "plugins"));
    if (personal)
        catalog_scan(catalog, personal);
    struct strings shared = paths_shared(scratch, SHARED_DATA, "plugins");
    for (int i = 0; i < shared.count; i++)
        catalog_scan(catalog, shared.items[i]);
    catalog_scan(catalog, pool_keep(scratch, path_installed(INSTALLED_PLUGINS)));
    return true;
}

/* People write `color = no` as readily as `color = never`. */
static void accept_switch_for_color(struct section *section, struct pool *scratch)
{
    struct setting *color = section_find(section, installation_options[KEY_COLOR].name);
    int on =
        color ? text_to_switch(value_unquote(scratch, option_shown(scratch, NULL, color))) : -1;
    if (on >= 0)
        color->raw = on ? "always" : "never";
}

static bool apply_host_section(struct installation *installation, const struct overrides *overrides,
                               struct pool *scratch, struct problems *problems)
{
    struct config *config = &installation->config;
    struct section *section = config_section(config, SECTION_HOST, "");
    if (overrides->display)
        config_set(config, section, "display", overrides->display, (struct origin){0});
    if (overrides->color)
        config_set(config, section, "color", overrides->color, (struct origin){0});
    accept_switch_for_color(section, scratch);
    if (!options_check_keys(section, installation_options, NULL, problems))
        return false;
    const struct gg_value *values =
        options_resolve(scratch, installation_options, section, 0, problems);
    if (!values)
        return false;
    installation->display = (enum display_kind)values[KEY_DISPLAY].number;
    installation->color = (enum color_rule)values[KEY_COLOR].number;
    installation->keeps_history = values[KEY_HISTORY].number;
    installation->rings_bell = values[KEY_BELL].number;
    return find_plugins(&installation->catalog, scratch, overrides->plugin_dirs,
                        values[KEY_PLUGIN_PATH].text, section_origin(section, "plugin-path"),
                        problems);
}

bool installation_load(struct installation *installation, const struct overrides *overrides,
                       struct problems *problems)
{
    *installation = (struct installation){0};
    struct pool scratch = {0};
    bool loaded = config_read_layers(&installation->config, overrides->config_file, problems) &&
                  apply_host_section(installation, overrides, &scratch, problems);
    pool_free(&scratch);
    return loaded;
}

void installation_free(struct installation *installation)
{
    catalog_free(&installation->catalog);
    config_free(&installation->config);
}

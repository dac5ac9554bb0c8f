#include "setup/world.h"

#include "base/i18n.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "config/layers.h"
#include "config/options.h"
#include "config/value.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_DISPLAY, KEY_COLOR, KEY_PLUGIN_PATH };

const struct gg_option world_options[] = {
    [KEY_DISPLAY] = {"display", GG_OPTION_CHOICE, "auto", .choices = "auto,screen,plain,words"},
    [KEY_COLOR] = {"color", GG_OPTION_CHOICE, "auto", .choices = "auto,always,never"},
    [KEY_PLUGIN_PATH] = {"plugin-path", GG_OPTION_TEXT},
    {0},
};

/* A directory that is missing from a search path is no error, and an empty one is not ".". */
static void scan_path(struct world *world, const char *path, const char *beside)
{
    struct pool *pool = &world->config.pool;
    struct words directories = text_split(pool, path ? path : "", ":");
    for (int i = 0; i < directories.count; i++)
        catalog_scan(&world->catalog, pool_keep(pool, path_expand(directories.items[i], beside)));
}

static bool find_plugins(struct world *world, struct words directories, const char *path,
                         struct origin path_origin)
{
    struct pool *pool = &world->config.pool;
    for (int i = 0; i < directories.count; i++)
        if (!catalog_scan(&world->catalog, directories.items[i]))
            return complain_of_file(directories.items[i]);
    scan_path(world, getenv("GRIDGAMES_PLUGIN_PATH"), NULL);
    scan_path(world, path, path_origin.file);
    const char *personal = pool_keep(pool, path_personal(PERSONAL_DATA, "plugins"));
    if (personal)
        catalog_scan(&world->catalog, personal);
    catalog_scan(&world->catalog, pool_keep(pool, path_installed(INSTALLED_PLUGINS)));
    return true;
}

/* People write `color = no` as readily as `color = never`. */
static void accept_switch_for_color(struct config *config, struct section *section)
{
    struct setting *color = section_find(section, world_options[KEY_COLOR].name);
    if (!color)
        return;
    const char *word = option_shown(&config->pool, NULL, color);
    int on = text_to_switch(value_unquote(&config->pool, word));
    if (on >= 0)
        color->raw = on ? "always" : "never";
}

bool world_load(struct world *world, const struct overrides *overrides)
{
    *world = (struct world){0};
    struct config *config = &world->config;
    if (!config_read_layers(config, overrides->config_file))
        return false;
    struct section *section = config_section(config, SECTION_HOST, "");
    if (overrides->display)
        config_set(config, section, "display", overrides->display, (struct origin){0});
    if (overrides->color)
        config_set(config, section, "color", overrides->color, (struct origin){0});
    accept_switch_for_color(config, section);
    if (!options_check_keys(section, world_options, NULL))
        return false;
    const struct gg_value *values = options_resolve(&config->pool, world_options, section, 0);
    if (!values)
        return false;
    world->display = (enum display_kind)values[KEY_DISPLAY].number;
    world->color = (enum color_rule)values[KEY_COLOR].number;
    return find_plugins(world, overrides->plugin_dirs, values[KEY_PLUGIN_PATH].text,
                        section_origin(section, "plugin-path"));
}

void world_free(struct world *world)
{
    catalog_free(&world->catalog);
    config_free(&world->config);
}

static const char *plugin_name(struct world *world, const struct section *section, const char *name)
{
    struct pool *pool = &world->config.pool;
    const struct setting *setting = section_find(section, "plugin");
    return setting ? value_unquote(pool, option_shown(pool, NULL, setting)) : name;
}

static bool is_of_kind(struct plugin *plugin, enum section_kind kind)
{
    return plugin && plugin_load(plugin) &&
           (kind == SECTION_GAME ? plugin->game != NULL : plugin->player != NULL);
}

bool world_find(struct world *world, enum section_kind kind, const char *name, struct entry *entry)
{
    struct section *section = config_find(&world->config, kind, name);
    struct plugin *plugin = catalog_find(&world->catalog, plugin_name(world, section, name));
    *entry = (struct entry){name, kind, plugin, section};
    if (!is_of_kind(plugin, kind))
        return false;
    entry->name = section ? section->name : plugin->name;
    return true;
}

static bool refuse_name(struct world *world, enum section_kind kind, const char *name,
                        struct origin origin, bool plugins_only)
{
    struct spelling spelling = {.written = name};
    if (!plugins_only)
        world_offer_names(world, kind, &spelling);
    for (struct plugin *each = world->catalog.plugins; plugins_only && each; each = each->next)
        if (is_of_kind(each, kind))
            spelling_offer(&spelling, each->name);
    const char *advice = pool_keep(&world->config.pool, spelling_advice(&spelling));
    if (plugins_only)
        return complain_at(origin, _("the plugin \"%s\" is not installed; %s"), name, advice);
    if (kind == SECTION_GAME)
        return complain_at(origin, _("unknown game \"%s\"; %s"), name, advice);
    return complain_at(origin, _("unknown player \"%s\"; %s"), name, advice);
}

bool world_require(struct world *world, enum section_kind kind, const char *name,
                   struct origin origin, struct entry *entry)
{
    if (world_find(world, kind, name, entry))
        return true;
    if (section_find(entry->section, "plugin"))
        origin = section_origin(entry->section, "plugin");
    name = plugin_name(world, entry->section, name);
    if (!entry->plugin)
        return refuse_name(world, kind, name, origin, entry->section != NULL);
    if (entry->plugin->fault)
        return plugin_complain(entry->plugin);
    if (kind == SECTION_GAME)
        return complain_at(origin, _("\"%s\" is a player, not a game; give it with -p"), name);
    return complain_at(origin, _("\"%s\" is a game, not a player"), name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

struct words world_names(struct world *world, enum section_kind kind)
{
    struct words names = {0};
    size_t capacity = 0;
    struct entry entry;
    for (struct section *each = world->config.sections; each; each = each->next)
        if (each->kind == kind && world_find(world, kind, each->name, &entry))
            words_add(&names, &capacity, each->name);
    for (struct plugin *each = world->catalog.plugins; each; each = each->next)
        if (is_of_kind(each, kind) && !config_find(&world->config, kind, each->name))
            words_add(&names, &capacity, each->name);
    pool_keep(&world->config.pool, names.items);
    if (names.items)
        qsort(names.items, (size_t)names.count, sizeof *names.items, compare_names);
    return names;
}

void world_offer_names(struct world *world, enum section_kind kind, struct spelling *spelling)
{
    struct words names = world_names(world, kind);
    for (int i = 0; i < names.count; i++)
        spelling_offer(spelling, names.items[i]);
}

/* Lists are closed up, so that the settings can be told apart. */
static void describe_setting(struct buffer *text, const char *key, const char *value)
{
    buffer_printf(text, "%s=", key);
    for (const char *c = value; *c; c++)
        if (*c != ' ' || c == value || c[-1] != ',')
            buffer_add_bytes(text, c, 1);
    buffer_add(text, " ");
}

void world_describe(struct buffer *text, struct pool *pool, const struct entry *entry)
{
    const struct gg_plugin *plugin = entry->plugin->exported;
    size_t length = text->length;
    bool is_preset = section_find(entry->section, "plugin") != NULL;
    for (const struct setting *each = is_preset ? entry->section->settings : NULL; each;
         each = each->next) {
        int own = options_find(plugin->options, each->key);
        if (own >= 0 || strcmp(each->key, "players") == 0)
            describe_setting(text, each->key,
                             option_shown(pool, own >= 0 ? &plugin->options[own] : NULL, each));
    }
    if (text->length > length)
        buffer_truncate(text, text->length - 1);
    else
        buffer_add(text, i18n_plugin_text(plugin, plugin->summary));
}

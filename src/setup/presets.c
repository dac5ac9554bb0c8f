#include "setup/presets.h"

#include "base/i18n.h"
#include "config/file.h"
#include "config/options.h"
#include "config/value.h"
#include "setup/player_spec.h"

#include <stdlib.h>

const char *presets_plugin_name(struct pool *pool, const struct section *section, const char *name)
{
    const struct setting *setting = section_find(section, "plugin");
    return setting ? value_unquote(pool, option_shown(pool, NULL, setting)) : name;
}

static bool is_for(const struct section *section, const char *plugin)
{
    struct pool pool = {0};
    bool is_same = section->kind == SECTION_GAME &&
                   text_same(presets_plugin_name(&pool, section, section->name), plugin);
    pool_free(&pool);
    return is_same;
}

/* ---- Reading a plugin's file ---- */

static bool runs_programs(struct pool *pool, const struct installation *installation,
                          const char *player)
{
    const struct section *section = config_find(&installation->config, SECTION_PLAYER, player);
    struct plugin *plugin =
        catalog_find(&installation->catalog, presets_plugin_name(pool, section, player));
    const struct gg_option *options =
        plugin && plugin_load(plugin) ? plugin->exported->options : NULL;
    for (int i = 0; options && options[i].name; i++)
        if (options[i].type == GG_OPTION_COMMAND)
            return true;
    return false;
}

static bool check_players(struct pool *pool, const struct installation *installation,
                          const struct setting *players, struct problems *problems)
{
    const char *text = value_uncomment(pool, players, problems);
    struct strings listed = value_split(pool, text ? text : "", false);
    for (int i = 0; i < listed.count; i++) {
        struct player_spec spec = {listed.items[i], players->origin};
        const char *name = player_spec_parts(pool, &spec).name;
        if (runs_programs(pool, installation, name))
            return add_error_at(problems, players->origin,
                                _("a plugin's file cannot seat %s, which starts programs"), name);
    }
    return text != NULL;
}

static bool check_sections(struct pool *pool, const struct installation *installation,
                           const struct plugin *plugin, const char *file, struct problems *problems)
{
    for (const struct section *each = plugin->presets->sections; each; each = each->next) {
        const struct setting *players = section_find(each, "players");
        if (!is_for(each, plugin->name))
            return add_error_at(
                problems, each->settings ? each->settings->origin : (struct origin){file},
                _("a plugin's file may have only [game %s], and presets with \"plugin = %s\""),
                plugin->name, plugin->name);
        if (players && !check_players(pool, installation, players, problems))
            return false;
    }
    return true;
}

static void lay_configuration_over(struct config *presets, const struct config *config)
{
    for (struct section *own = presets->sections; own; own = own->next) {
        const struct section *over = config_find(config, own->kind, own->name);
        if (!over || section_find(over, "plugin"))
            continue;
        for (const struct setting *each = over->settings; each; each = each->next)
            config_set(presets, own, each->key, each->raw, each->origin);
    }
}

void presets_read(const struct installation *installation, struct plugin *plugin)
{
    if (plugin->presets || !plugin->folder)
        return;
    struct pool pool = {0};
    struct problems problems = {0};
    const char *file = pool_printf(&pool, "%s/%s.ini", plugin->folder, plugin->name);
    plugin->presets = allocate(1, sizeof *plugin->presets);
    if (config_read_file(plugin->presets, file, true, &problems) &&
        check_sections(&pool, installation, plugin, file, &problems))
        lay_configuration_over(plugin->presets, &installation->config);
    else if (!plugin->fault)
        plugin->fault = duplicate(text_trim(pool_keep(&pool, problems_take_text(&problems))));
    problems_free(&problems);
    pool_free(&pool);
}

/* ---- Finding sections ---- */

/* A broken plugin's presets are found too, so that asking for one tells what is wrong. */
static const struct section *find_in(const struct installation *installation, struct plugin *plugin,
                                     const char *name)
{
    presets_read(installation, plugin);
    const struct section *section =
        plugin->presets ? config_find(plugin->presets, SECTION_GAME, name) : NULL;
    return section && is_for(section, plugin->name) ? section : NULL;
}

/* A configured section with `plugin` is the user's own, and a plugin's name is that plugin's. */
const struct section *presets_find(const struct installation *installation, enum section_kind kind,
                                   const char *name)
{
    const struct section *configured = config_find(&installation->config, kind, name);
    if (kind != SECTION_GAME || section_find(configured, "plugin"))
        return configured;
    struct plugin *namesake = catalog_find(&installation->catalog, name);
    const struct section *found = namesake ? find_in(installation, namesake, name) : NULL;
    for (struct plugin *each = installation->catalog.plugins; each && !namesake && !found;
         each = each->next)
        found = find_in(installation, each, name);
    return found ? found : configured;
}

static void add_section(struct sections *sections, size_t *capacity, const struct section *section)
{
    sections->items = reserve(sections->items, capacity, (size_t)sections->count + 1,
                              sizeof(const struct section *));
    sections->items[sections->count++] = section;
}

static const struct section *sections_of(const struct installation *installation,
                                         struct plugin *plugin)
{
    presets_read(installation, plugin);
    return plugin->presets && !plugin->fault ? plugin->presets->sections : NULL;
}

struct sections presets_list(const struct installation *installation)
{
    const struct config *config = &installation->config;
    struct sections sections = {0};
    size_t capacity = 0;
    for (const struct section *each = config->sections; each; each = each->next)
        add_section(&sections, &capacity, presets_find(installation, each->kind, each->name));
    for (struct plugin *plugin = installation->catalog.plugins; plugin; plugin = plugin->next)
        for (const struct section *each = sections_of(installation, plugin); each;
             each = each->next)
            if (!config_find(config, each->kind, each->name) &&
                presets_find(installation, each->kind, each->name) == each)
                add_section(&sections, &capacity, each);
    return sections;
}

void presets_warn_of_hidden(const struct installation *installation, struct problems *problems)
{
    for (struct plugin *plugin = installation->catalog.plugins; plugin; plugin = plugin->next)
        for (const struct section *each = sections_of(installation, plugin); each;
             each = each->next) {
            const struct section *found = presets_find(installation, each->kind, each->name);
            if (each->settings && !(found && is_for(found, plugin->name)))
                add_warning_at(problems, each->settings->origin,
                               _("the preset %s is hidden by another game of that name"),
                               each->name);
        }
}

#include "setup/section_lookup.h"

#include "base/i18n.h"
#include "config/options.h"
#include "config/value.h"

#include <stdlib.h>
#include <string.h>

static const char *plugin_name(struct installation *installation, const struct section *section,
                               const char *name)
{
    struct pool *pool = &installation->config.pool;
    const struct setting *setting = section_find(section, "plugin");
    return setting ? value_unquote(pool, option_shown(pool, NULL, setting)) : name;
}

static bool is_of_kind(struct plugin *plugin, enum section_kind kind)
{
    return plugin && plugin_load(plugin) &&
           (kind == SECTION_GAME ? plugin->game != NULL : plugin->player != NULL);
}

bool lookup_find(struct installation *installation, enum section_kind kind, const char *name,
                 struct definition *definition)
{
    struct section *section = config_find(&installation->config, kind, name);
    struct plugin *plugin =
        catalog_find(&installation->catalog, plugin_name(installation, section, name));
    *definition = (struct definition){name, kind, plugin, section};
    if (!is_of_kind(plugin, kind))
        return false;
    definition->name = section ? section->name : plugin->name;
    return true;
}

static bool refuse_name(struct installation *installation, enum section_kind kind, const char *name,
                        struct origin origin, struct problems *problems)
{
    struct spelling spelling = {.written = name};
    lookup_offer_names(installation, kind, &spelling);
    const char *advice = pool_keep(&installation->config.pool, spelling_advice(&spelling));
    if (kind == SECTION_GAME)
        return add_error_at(problems, origin, _("unknown game \"%s\"; %s"), name, advice);
    add_error_at(problems, origin, _("unknown player \"%s\"; %s"), name, advice);
    if (strpbrk(name, "/."))
        add_details(problems, _("A program plays as pipe:COMMAND."));
    return false;
}

/* The definition's section needs a plugin of this name, and there is none. */
static bool refuse_plugin(struct installation *installation, const struct definition *definition,
                          const char *name, struct origin origin, struct problems *problems)
{
    struct spelling spelling = {.written = name};
    for (struct plugin *each = installation->catalog.plugins; each; each = each->next)
        if (is_of_kind(each, definition->kind))
            spelling_offer(&spelling, each->name);
    const char *advice = pool_keep(&installation->config.pool, spelling_advice(&spelling));
    if (section_find(config_find(&installation->config, definition->kind, name), "plugin") &&
        !text_same(name, definition->name))
        return add_error_at(problems, origin, _("\"%s\" is a preset, and not a plugin; %s"), name,
                            advice);
    if (section_find(definition->section, "plugin"))
        return add_error_at(problems, origin, _("the plugin \"%s\" is not installed; %s"), name,
                            advice);
    return add_error_at(
        problems, definition->section->settings ? definition->section->settings->origin : origin,
        _("\"%s\" is not an installed plugin, so its section needs \"plugin =\"; %s"), name,
        advice);
}

bool lookup_require(struct installation *installation, enum section_kind kind, const char *name,
                    struct origin origin, struct definition *definition, struct problems *problems)
{
    if (lookup_find(installation, kind, name, definition))
        return true;
    if (section_find(definition->section, "plugin"))
        origin = section_origin(definition->section, "plugin");
    name = plugin_name(installation, definition->section, name);
    if (!definition->plugin)
        return definition->section ? refuse_plugin(installation, definition, name, origin, problems)
                                   : refuse_name(installation, kind, name, origin, problems);
    if (definition->plugin->fault)
        return plugin_refuse(definition->plugin, problems);
    if (kind == SECTION_GAME)
        return add_error_at(problems, origin, _("\"%s\" is a player, not a game; give it with -p"),
                            name);
    return add_error_at(problems, origin, _("\"%s\" is a game, not a player"), name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct definition *)a)->name, ((const struct definition *)b)->name);
}

static void add_if_found(struct definitions *definitions, size_t *capacity,
                         struct installation *installation, enum section_kind kind,
                         const char *name)
{
    definitions->items = reserve(definitions->items, capacity, (size_t)definitions->count + 1,
                                 sizeof *definitions->items);
    definitions->count +=
        lookup_find(installation, kind, name, &definitions->items[definitions->count]);
}

struct definitions lookup_list(struct installation *installation, enum section_kind kind)
{
    struct definitions definitions = {0};
    size_t capacity = 0;
    for (struct section *each = installation->config.sections; each; each = each->next)
        if (each->kind == kind)
            add_if_found(&definitions, &capacity, installation, kind, each->name);
    for (struct plugin *each = installation->catalog.plugins; each; each = each->next)
        if (!config_find(&installation->config, kind, each->name))
            add_if_found(&definitions, &capacity, installation, kind, each->name);
    pool_keep(&installation->config.pool, definitions.items);
    if (definitions.items)
        qsort(definitions.items, (size_t)definitions.count, sizeof *definitions.items,
              compare_names);
    return definitions;
}

void lookup_offer_names(struct installation *installation, enum section_kind kind,
                        struct spelling *spelling)
{
    struct definitions definitions = lookup_list(installation, kind);
    for (int i = 0; i < definitions.count; i++)
        spelling_offer(spelling, definitions.items[i].name);
}

void lookup_advise_on_player_keys(struct installation *installation, const struct definition *game,
                                  const struct section *section, struct problems *problems)
{
    struct definitions players = lookup_list(installation, SECTION_PLAYER);
    for (int i = 0; i < players.count; i++) {
        const struct plugin *plugin = players.items[i].plugin;
        const struct gg_option *main_option = plugin->exported->options;
        if (!main_option || !main_option->name ||
            options_find(game->plugin->exported->options, main_option->name) >= 0)
            continue;
        const struct setting *setting = section_find(section, main_option->name);
        if (setting) {
            struct pool *pool = &installation->config.pool;
            const char *value = option_shown(pool, main_option, setting);
            add_details(problems,
                        pool_keep(pool, formatted(_("%s belongs to a player, as in %s:%s"),
                                                  setting->key, plugin->name, value)));
            return;
        }
    }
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

void lookup_describe(struct buffer *text, struct pool *pool, const struct definition *definition)
{
    const struct gg_plugin *plugin = definition->plugin->exported;
    size_t length = text->length;
    bool is_preset = section_find(definition->section, "plugin") != NULL;
    for (const struct setting *each = is_preset ? definition->section->settings : NULL; each;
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

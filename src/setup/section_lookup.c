#include "setup/section_lookup.h"

#include "base/i18n.h"
#include "config/options.h"
#include "loader/misplaced.h"
#include "setup/presets.h"

#include <stdlib.h>
#include <string.h>

static bool is_of_kind(const struct installation *installation, struct plugin *plugin,
                       enum section_kind kind)
{
    if (plugin)
        presets_read(installation, plugin);
    return plugin && plugin_load(plugin) &&
           (kind == SECTION_GAME ? plugin->game != NULL : plugin->player != NULL);
}

bool lookup_find(const struct installation *installation, enum section_kind kind, const char *name,
                 struct definition *definition)
{
    struct pool scratch = {0};
    const struct section *section = presets_find(installation, kind, name);
    struct plugin *plugin =
        catalog_find(&installation->catalog, presets_plugin_name(&scratch, section, name));
    pool_free(&scratch);
    *definition = (struct definition){name, kind, plugin, section};
    if (!is_of_kind(installation, plugin, kind))
        return false;
    definition->name = section ? section->name : plugin->name;
    return true;
}

bool lookup_find_plugin(const struct installation *installation, enum section_kind kind,
                        const char *name, struct definition *definition)
{
    *definition = (struct definition){name, kind, catalog_find(&installation->catalog, name)};
    return is_of_kind(installation, definition->plugin, kind);
}

bool lookup_knows(const struct installation *installation, enum section_kind kind, const char *name)
{
    return catalog_find(&installation->catalog, name) || presets_find(installation, kind, name);
}

void lookup_warn_of_broken(const struct installation *installation, struct problems *problems)
{
    struct problems found = {0};
    for (const struct plugin *plugin = installation->catalog.plugins; plugin; plugin = plugin->next)
        if (plugin->fault)
            plugin_refuse(plugin, &found);
    misplaced_warn(&installation->catalog, &found);
    add_as_warnings(problems, &found);
}

static bool refuse_name(const struct installation *installation, enum section_kind kind,
                        const char *name, struct origin origin, struct problems *problems)
{
    struct spelling spelling = {.written = name};
    lookup_offer_names(installation, kind, &spelling);
    char *advice = spelling_advice(&spelling);
    if (!origin.file)
        lookup_warn_of_broken(installation, problems);
    if (kind == SECTION_GAME)
        add_error_at(problems, origin, _("unknown game \"%s\"; %s"), name, advice);
    else
        add_error_at(problems, origin, _("unknown player \"%s\"; %s"), name, advice);
    if (kind == SECTION_PLAYER && strpbrk(name, "/."))
        add_details(problems, _("A program plays as pipe:COMMAND."));
    free(advice);
    return false;
}

/* The definition's section needs a plugin that is not there. */
static bool refuse_plugin(const struct installation *installation,
                          const struct definition *definition, struct origin origin,
                          struct problems *problems)
{
    struct pool scratch = {0};
    const char *name = presets_plugin_name(&scratch, definition->section, definition->name);
    struct spelling spelling = {.written = name};
    for (struct plugin *each = installation->catalog.plugins; each; each = each->next)
        if (is_of_kind(installation, each, definition->kind))
            spelling_offer(&spelling, each->name);
    char *advice = spelling_advice(&spelling);
    if (section_find(presets_find(installation, definition->kind, name), "plugin") &&
        !text_same(name, definition->name))
        add_error_at(problems, origin, _("\"%s\" is a preset, and not a plugin; %s"), name, advice);
    else if (section_find(definition->section, "plugin"))
        add_error_at(problems, origin, _("the plugin \"%s\" is not installed; %s"), name, advice);
    else
        add_error_at(problems,
                     definition->section->settings ? definition->section->settings->origin : origin,
                     _("\"%s\" is not an installed plugin, so its section needs \"plugin =\"; %s"),
                     name, advice);
    free(advice);
    pool_free(&scratch);
    return false;
}

bool lookup_require(const struct installation *installation, enum section_kind kind,
                    const char *name, struct origin origin, struct definition *definition,
                    struct problems *problems)
{
    if (lookup_find(installation, kind, name, definition))
        return true;
    if (section_find(definition->section, "plugin"))
        origin = section_origin(definition->section, "plugin");
    if (!definition->plugin)
        return definition->section ? refuse_plugin(installation, definition, origin, problems)
                                   : refuse_name(installation, kind, name, origin, problems);
    if (definition->plugin->fault)
        return plugin_refuse(definition->plugin, problems);
    name = definition->plugin->name;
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
                         const struct installation *installation, enum section_kind kind,
                         const char *name)
{
    definitions->items = reserve(definitions->items, capacity, (size_t)definitions->count + 1,
                                 sizeof *definitions->items);
    definitions->count +=
        lookup_find(installation, kind, name, &definitions->items[definitions->count]);
}

struct definitions lookup_list(const struct installation *installation, enum section_kind kind)
{
    struct definitions definitions = {0};
    size_t capacity = 0;
    plugin_load_all(installation->catalog.plugins);
    struct sections sections = presets_list(installation);
    for (int i = 0; i < sections.count; i++)
        if (sections.items[i]->kind == kind)
            add_if_found(&definitions, &capacity, installation, kind, sections.items[i]->name);
    free(sections.items);
    for (struct plugin *each = installation->catalog.plugins; each; each = each->next)
        if (!presets_find(installation, kind, each->name))
            add_if_found(&definitions, &capacity, installation, kind, each->name);
    if (definitions.items)
        qsort(definitions.items, (size_t)definitions.count, sizeof *definitions.items,
              compare_names);
    return definitions;
}

void lookup_offer_names(const struct installation *installation, enum section_kind kind,
                        struct spelling *spelling)
{
    struct definitions definitions = lookup_list(installation, kind);
    for (int i = 0; i < definitions.count; i++)
        spelling_offer(spelling, definitions.items[i].name);
    free(definitions.items);
}

/* False if the section does not set the player's main option, or the game has one of that name. */
static bool advise_on_key(const struct plugin *player, const struct plugin *game,
                          const struct section *section, struct problems *problems)
{
    const struct gg_option *main_option = player->exported->options;
    if (options_count(main_option) == 0 ||
        options_find(game->exported->options, main_option->name) >= 0)
        return false;
    const struct setting *setting = section_find(section, main_option->name);
    if (!setting)
        return false;
    struct pool scratch = {0};
    const char *value = option_shown(&scratch, main_option, setting);
    add_details(problems, pool_printf(&scratch, _("%s belongs to a player, as in %s:%s"),
                                      setting->key, player->name, value));
    pool_free(&scratch);
    return true;
}

void lookup_advise_on_player_keys(const struct installation *installation,
                                  const struct definition *game, const struct section *section,
                                  struct problems *problems)
{
    struct definitions players = lookup_list(installation, SECTION_PLAYER);
    for (int i = 0; i < players.count; i++)
        if (advise_on_key(players.items[i].plugin, game->plugin, section, problems))
            break;
    free(players.items);
}

/* The spaces after a list's commas are dropped, since spaces separate the settings. */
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

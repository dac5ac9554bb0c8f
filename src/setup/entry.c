#include "setup/entry.h"

#include "base/i18n.h"
#include "config/options.h"
#include "config/value.h"

#include <stdlib.h>
#include <string.h>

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

bool entry_find(struct world *world, enum section_kind kind, const char *name, struct entry *entry)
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
                        struct origin origin)
{
    struct spelling spelling = {.written = name};
    entry_offer_names(world, kind, &spelling);
    const char *advice = pool_keep(&world->config.pool, spelling_advice(&spelling));
    if (kind == SECTION_GAME)
        return complain_at(origin, _("unknown game \"%s\"; %s"), name, advice);
    complain_at(origin, _("unknown player \"%s\"; %s"), name, advice);
    if (strpbrk(name, "/."))
        complain_further(_("A program plays as pipe:COMMAND."));
    return false;
}

/* The entry's section needs a plugin of this name, and there is none. */
static bool refuse_plugin(struct world *world, const struct entry *entry, const char *name,
                          struct origin origin)
{
    struct spelling spelling = {.written = name};
    for (struct plugin *each = world->catalog.plugins; each; each = each->next)
        if (is_of_kind(each, entry->kind))
            spelling_offer(&spelling, each->name);
    const char *advice = pool_keep(&world->config.pool, spelling_advice(&spelling));
    if (section_find(config_find(&world->config, entry->kind, name), "plugin") &&
        !text_same(name, entry->name))
        return complain_at(origin, _("\"%s\" is a preset, and not a plugin; %s"), name, advice);
    if (section_find(entry->section, "plugin"))
        return complain_at(origin, _("the plugin \"%s\" is not installed; %s"), name, advice);
    return complain_at(
        entry->section->settings ? entry->section->settings->origin : origin,
        _("\"%s\" is not an installed plugin, so its section needs \"plugin =\"; %s"), name,
        advice);
}

bool entry_require(struct world *world, enum section_kind kind, const char *name,
                   struct origin origin, struct entry *entry)
{
    if (entry_find(world, kind, name, entry))
        return true;
    if (section_find(entry->section, "plugin"))
        origin = section_origin(entry->section, "plugin");
    name = plugin_name(world, entry->section, name);
    if (!entry->plugin)
        return entry->section ? refuse_plugin(world, entry, name, origin)
                              : refuse_name(world, kind, name, origin);
    if (entry->plugin->fault)
        return plugin_complain(entry->plugin);
    if (kind == SECTION_GAME)
        return complain_at(origin, _("\"%s\" is a player, not a game; give it with -p"), name);
    return complain_at(origin, _("\"%s\" is a game, not a player"), name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct entry *)a)->name, ((const struct entry *)b)->name);
}

static void add_if_found(struct entries *entries, size_t *capacity, struct world *world,
                         enum section_kind kind, const char *name)
{
    entries->items =
        reserve(entries->items, capacity, (size_t)entries->count + 1, sizeof *entries->items);
    entries->count += entry_find(world, kind, name, &entries->items[entries->count]);
}

struct entries entry_list(struct world *world, enum section_kind kind)
{
    struct entries entries = {0};
    size_t capacity = 0;
    for (struct section *each = world->config.sections; each; each = each->next)
        if (each->kind == kind)
            add_if_found(&entries, &capacity, world, kind, each->name);
    for (struct plugin *each = world->catalog.plugins; each; each = each->next)
        if (!config_find(&world->config, kind, each->name))
            add_if_found(&entries, &capacity, world, kind, each->name);
    pool_keep(&world->config.pool, entries.items);
    if (entries.items)
        qsort(entries.items, (size_t)entries.count, sizeof *entries.items, compare_names);
    return entries;
}

void entry_offer_names(struct world *world, enum section_kind kind, struct spelling *spelling)
{
    struct entries entries = entry_list(world, kind);
    for (int i = 0; i < entries.count; i++)
        spelling_offer(spelling, entries.items[i].name);
}

void entry_advise_on_player_keys(struct world *world, const struct entry *game,
                                 const struct section *section)
{
    struct entries players = entry_list(world, SECTION_PLAYER);
    for (int i = 0; i < players.count; i++) {
        const struct plugin *plugin = players.items[i].plugin;
        const struct gg_option *main_option = plugin->exported->options;
        if (!main_option || !main_option->name ||
            options_find(game->plugin->exported->options, main_option->name) >= 0)
            continue;
        const struct setting *setting = section_find(section, main_option->name);
        if (setting) {
            struct pool *pool = &world->config.pool;
            const char *value = option_shown(pool, main_option, setting);
            complain_further(pool_keep(pool, formatted(_("%s belongs to a player, as in %s:%s"),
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

void entry_describe(struct buffer *text, struct pool *pool, const struct entry *entry)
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

/* gridgames list [NAME]: the games and players that there are, or the options of one. */
#include "base/i18n.h"
#include "base/json.h"
#include "base/output.h"
#include "base/spelling.h"
#include "commands/commands.h"
#include "config/options.h"
#include "setup/plan.h"

#include <string.h>

static const enum section_kind kinds[] = {SECTION_GAME, SECTION_PLAYER};

static const char *current_value(struct pool *pool, const struct entry *entry,
                                 const struct gg_option *option)
{
    const struct setting *setting = section_find(entry->section, option->name);
    if (setting)
        return option_shown(pool, option, setting);
    return option->fallback ? option->fallback : "";
}

static json_t *encode_option(struct pool *pool, const struct entry *entry,
                             const struct gg_option *option)
{
    static const char *const types[] = {"number",  "switch", "choice", "numbers",
                                        "symbols", "text",   "command"};
    json_t *object =
        json_pack("{so ss so so so}", "name", json_text(option->name), "type", types[option->type],
                  "default", json_text(option->fallback ? option->fallback : ""), "value",
                  json_text(current_value(pool, entry, option)), "help",
                  json_text(option->help ? option->help : ""));
    if (option->type == GG_OPTION_NUMBER || option->type == GG_OPTION_NUMBERS)
        json_object_update_new(object,
                               json_pack("{si si}", "min", option->min, "max", option->max));
    if (option->type == GG_OPTION_CHOICE) {
        struct words words = text_split(pool, option->choices, ",");
        json_t *choices = json_array();
        for (int i = 0; i < words.count; i++)
            json_array_append_new(choices, json_text(words.items[i]));
        json_object_set_new(object, "choices", choices);
    }
    return object;
}

static json_t *encode_entry(struct pool *pool, const struct entry *entry)
{
    const struct gg_plugin *plugin = entry->plugin->exported;
    json_t *options = json_array();
    for (int i = 0; i < options_count(plugin->options); i++)
        json_array_append_new(options, encode_option(pool, entry, &plugin->options[i]));
    return json_pack("{so ss ss so so so}", "name", json_text(entry->name), "kind",
                     section_kind_word(entry->kind), "plugin", entry->plugin->name, "path",
                     json_text(entry->plugin->path), "summary",
                     json_text(plugin->summary ? plugin->summary : ""), "options", options);
}

static json_t *encode_all(struct world *world, enum section_kind kind)
{
    struct entries entries = entry_list(world, kind);
    json_t *list = json_array();
    for (int i = 0; i < entries.count; i++)
        json_array_append_new(list, encode_entry(&world->config.pool, &entries.items[i]));
    return list;
}

static void describe_all(struct buffer *text, struct world *world, enum section_kind kind)
{
    struct entries entries = entry_list(world, kind);
    buffer_printf(text, "%s\n", kind == SECTION_GAME ? _("Games:") : _("Players:"));
    for (int i = 0; i < entries.count; i++) {
        buffer_printf(text, "  %s\t", entries.items[i].name);
        entry_describe(text, &world->config.pool, &entries.items[i]);
        buffer_add(text, "\n");
    }
    buffer_add(text, "\n");
}

static void list_all(struct world *world, struct buffer *text, bool as_json)
{
    if (as_json) {
        json_add_line(text, json_pack("{so so}", "games", encode_all(world, SECTION_GAME),
                                      "players", encode_all(world, SECTION_PLAYER)));
    } else {
        describe_all(text, world, SECTION_GAME);
        describe_all(text, world, SECTION_PLAYER);
        buffer_printf(text, "%s\n", _("\"gridgames list NAME\" shows the options of one."));
    }
    for (const struct plugin *plugin = world->catalog.plugins; plugin; plugin = plugin->next)
        if (plugin->fault)
            plugin_complain(plugin);
}

static void describe_option(struct buffer *text, struct pool *pool, const struct entry *entry,
                            const struct gg_option *option, const char *help)
{
    buffer_printf(text, "  %s = %s\t%s\n", option->name, current_value(pool, entry, option), help);
    if (option->type != GG_OPTION_TEXT)
        buffer_printf(text, "\t(%s)\n", option_describe(pool, option));
}

static void list_one(struct pool *pool, const struct entry *entry, struct buffer *text)
{
    const struct gg_plugin *plugin = entry->plugin->exported;
    plan_warn(pool, entry);
    buffer_printf(text, "%s: ", entry->name);
    entry_describe(text, pool, entry);
    buffer_printf(text, "\n%s\n\n", entry->plugin->path);
    for (int i = 0; i < options_count(plugin->options); i++)
        describe_option(text, pool, entry, &plugin->options[i],
                        i18n_plugin_text(plugin, plugin->options[i].help));
    for (int i = 0; entry->kind == SECTION_GAME && i < options_count(plan_options); i++) {
        struct gg_option option = plan_option_for(pool, entry, i);
        if (strcmp(option.name, "plugin") != 0 && options_find(plugin->options, option.name) < 0)
            describe_option(text, pool, entry, &option, _(option.help));
    }
}

static bool find_either(struct world *world, const char *name, struct entry *entry)
{
    for (size_t k = 0; k < COUNT(kinds); k++)
        if (entry_find(world, kinds[k], name, entry))
            return true;
    for (size_t k = 0; k < COUNT(kinds); k++)
        if (config_find(&world->config, kinds[k], name) || catalog_find(&world->catalog, name))
            return entry_require(world, kinds[k], name, (struct origin){0}, entry);
    struct spelling spelling = {.written = name};
    for (size_t k = 0; k < COUNT(kinds); k++)
        entry_offer_names(world, kinds[k], &spelling);
    const char *advice = pool_keep(&world->config.pool, spelling_advice(&spelling));
    return complain(_("unknown game or player \"%s\"; %s"), name, advice);
}

enum status command_list(struct world *world, const struct arguments *arguments)
{
    bool as_json = arguments_value(arguments, FLAG_JSON) != NULL;
    struct buffer text = {0};
    struct entry entry;
    if (arguments->operands.count == 0)
        list_all(world, &text, as_json);
    else if (!find_either(world, arguments->operands.items[0], &entry))
        return STATUS_USAGE;
    else if (as_json)
        json_add_line(&text, encode_entry(&world->config.pool, &entry));
    else
        list_one(&world->config.pool, &entry, &text);
    if (as_json)
        fputs(buffer_text(&text), stdout);
    else
        output_columns(stdout, buffer_text(&text), "");
    buffer_free(&text);
    return STATUS_DONE;
}

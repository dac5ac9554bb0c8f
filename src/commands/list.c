/* gridgames list [NAME]: the games and players that there are, or the options of one. */
#include "base/i18n.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/spelling.h"
#include "commands/commands.h"
#include "config/options.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "referee/shelf.h"
#include "setup/analyst.h"
#include "setup/plan.h"
#include "setup/warnings.h"

#include <stdlib.h>
#include <string.h>

static const enum section_kind kinds[] = {SECTION_GAME, SECTION_PLAYER};

static const char *current_value(struct pool *pool, const struct definition *definition,
                                 const struct gg_option *option)
{
    const struct setting *setting = section_find(definition->section, option->name);
    return setting ? option_shown(pool, option, setting) : option_default(option);
}

static json_t *encode_option(struct pool *pool, const struct definition *definition,
                             const struct gg_option *option)
{
    static const char *const types[] = {"number",  "switch", "choice", "numbers",
                                        "symbols", "text",   "command"};
    json_t *object = json_pack("{so ss so so so}", "name", json_text(option->name), "type",
                               types[option->type], "default", json_text(option_default(option)),
                               "value", json_text(current_value(pool, definition, option)), "help",
                               json_text(option->help ? option->help : ""));
    if (option->type == GG_OPTION_NUMBER || option->type == GG_OPTION_NUMBERS)
        json_object_update_new(object,
                               json_pack("{si si}", "min", option->min, "max", option->max));
    if (option->type == GG_OPTION_CHOICE) {
        struct strings names = text_split(pool, option->choices, ",");
        json_t *choices = json_array();
        for (int i = 0; i < names.count; i++)
            json_array_append_new(choices, json_text(names.items[i]));
        json_object_set_new(object, "choices", choices);
    }
    return object;
}

static json_t *encode_definition(struct pool *pool, const struct definition *definition)
{
    const struct gg_plugin *plugin = definition->plugin->exported;
    json_t *options = json_array();
    for (int i = 0; i < options_count(plugin->options); i++)
        json_array_append_new(options, encode_option(pool, definition, &plugin->options[i]));
    return json_pack("{so ss ss so so so}", "name", json_text(definition->name), "kind",
                     section_kind_word(definition->kind), "plugin", definition->plugin->name,
                     "path", json_text(definition->plugin->path), "summary",
                     json_text(plugin->summary ? plugin->summary : ""), "options", options);
}

static json_t *encode_all(struct pool *pool, const struct installation *installation,
                          enum section_kind kind)
{
    struct definitions definitions = lookup_list(installation, kind);
    pool_keep(pool, definitions.items);
    json_t *list = json_array();
    for (int i = 0; i < definitions.count; i++)
        json_array_append_new(list, encode_definition(pool, &definitions.items[i]));
    return list;
}

static void describe_all(struct buffer *text, struct pool *pool,
                         const struct installation *installation, enum section_kind kind)
{
    struct definitions definitions = lookup_list(installation, kind);
    pool_keep(pool, definitions.items);
    buffer_printf(text, "%s\n", kind == SECTION_GAME ? _("Games:") : _("Players:"));
    for (int i = 0; i < definitions.count; i++) {
        buffer_printf(text, "  %s\t", definitions.items[i].name);
        lookup_describe(text, pool, &definitions.items[i]);
        buffer_add(text, "\n");
    }
    buffer_add(text, "\n");
}

/* Those that came with gridgames share a line. No line is indented, as the names above are. */
static void describe_places(struct buffer *text, struct pool *pool, const struct catalog *catalog)
{
    const char *installed = pool_keep(pool, path_installed(INSTALLED_PLUGINS));
    struct catalog shipped = {0};
    catalog_scan(&shipped, installed);
    bool has_others = false;
    for (const struct plugin *plugin = catalog->plugins; plugin; plugin = plugin->next) {
        if (plugin->fault || place_within(plugin->path, installed))
            continue;
        has_others = true;
        buffer_printf(text,
                      catalog_find(&shipped, plugin->name)
                          ? _("%s comes from %s, and hides the installed one")
                          : _("%s comes from %s"),
                      plugin->name, plugin->folder ? plugin->folder : plugin->path);
        buffer_add(text, "\n");
    }
    buffer_printf(text,
                  has_others ? _("The other plugins come from %s") : _("The plugins come from %s"),
                  installed);
    buffer_add(text, "\n");
    catalog_free(&shipped);
}

static void list_all(struct pool *pool, const struct installation *installation,
                     struct buffer *text, bool as_json, struct problems *problems)
{
    if (as_json) {
        json_add_line(text,
                      json_pack("{so so}", "games", encode_all(pool, installation, SECTION_GAME),
                                "players", encode_all(pool, installation, SECTION_PLAYER)));
    } else {
        describe_all(text, pool, installation, SECTION_GAME);
        describe_all(text, pool, installation, SECTION_PLAYER);
        describe_places(text, pool, &installation->catalog);
        buffer_printf(text, "%s\n", _("\"gridgames list NAME\" shows the options of one."));
    }
    warn_of_plugins(pool, installation, problems);
}

static void describe_option(struct buffer *text, struct pool *pool,
                            const struct definition *definition, const struct gg_option *option,
                            const char *help)
{
    buffer_printf(text, "  %s = %s\t%s\n", option->name, current_value(pool, definition, option),
                  help);
    if (option->type != GG_OPTION_TEXT)
        buffer_printf(text, "\t(%s)\n", option_describe(pool, option));
}

static bool has_learned_files(struct pool *pool, const struct plugin *plugin)
{
    const char *folders[] = {pool_keep(pool, shelf_own_folder()),
                             pool_keep(pool, shelf_games_folder(plugin))};
    for (size_t i = 0; i < COUNT(folders); i++)
        if (folders[i] &&
            places_matching(pool, pool_printf(pool, "%s/%s", folders[i], plugin->name), "*.learned")
                    .count > 0)
            return true;
    return false;
}

/* Only `ai` can tell whether a file fits the game, and has won its match. */
static void describe_training(struct buffer *text, const struct installation *installation,
                              const struct definition *game)
{
    struct plan plan;
    struct analyst analyst = {0};
    if (plan_make(&plan, installation, &(struct request){PLAN_PLAY, game->name}, NULL) &&
        analyst_open(&analyst, installation, &plan.game, (struct analyst_terms){0}, NULL))
        buffer_printf(
            text, "%s\n",
            analyst.player.learning.hash
                ? _("The computer is trained for it.")
                : _("The computer is not trained for these rules, or has not gained by it."));
    analyst_close(&analyst);
    plan_free(&plan);
}

static void list_one(struct pool *pool, const struct installation *installation,
                     const struct definition *definition, struct buffer *text,
                     struct problems *problems)
{
    const struct gg_plugin *plugin = definition->plugin->exported;
    warn_of_section(pool, installation, definition, problems);
    buffer_printf(text, "%s: ", definition->name);
    lookup_describe(text, pool, definition);
    buffer_printf(text, "\n%s\n", definition->plugin->path);
    struct origin preset = section_origin(definition->section, "plugin");
    if (preset.file)
        buffer_printf(text, "%s:%ju\n", preset.file, (uintmax_t)preset.line);
    if (definition->kind == SECTION_GAME && has_learned_files(pool, definition->plugin))
        describe_training(text, installation, definition);
    buffer_add(text, "\n");
    for (int i = 0; i < options_count(plugin->options); i++)
        describe_option(text, pool, definition, &plugin->options[i],
                        i18n_plugin_text(plugin, plugin->options[i].help));
    for (int i = 0; definition->kind == SECTION_GAME && i < options_count(plan_options); i++) {
        struct gg_option option = plan_option_for(pool, definition, i);
        if (strcmp(option.name, "plugin") != 0 && options_find(plugin->options, option.name) < 0)
            describe_option(text, pool, definition, &option, _(option.help));
    }
}

static bool find_either(const struct installation *installation, const char *name,
                        struct definition *definition, struct problems *problems)
{
    for (size_t k = 0; k < COUNT(kinds); k++)
        if (lookup_find(installation, kinds[k], name, definition))
            return true;
    for (size_t k = 0; k < COUNT(kinds); k++)
        if (lookup_knows(installation, kinds[k], name))
            return lookup_require(installation, kinds[k], name, (struct origin){0}, definition,
                                  problems);
    struct spelling spelling = {.written = name};
    for (size_t k = 0; k < COUNT(kinds); k++)
        lookup_offer_names(installation, kinds[k], &spelling);
    char *advice = spelling_advice(&spelling);
    lookup_warn_of_broken(installation, problems);
    add_error(problems, _("unknown game or player \"%s\"; %s"), name, advice);
    free(advice);
    return false;
}

enum status command_list(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    const char *name = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    struct definition definition;
    if (name && !find_either(installation, name, &definition, problems))
        return STATUS_USAGE;
    bool as_json = arguments_value(arguments, FLAG_JSON) != NULL;
    struct pool pool = {0};
    struct buffer text = {0};
    if (!name)
        list_all(&pool, installation, &text, as_json, problems);
    else if (as_json)
        json_add_line(&text, encode_definition(&pool, &definition));
    else
        list_one(&pool, installation, &definition, &text, problems);
    print_problems(problems);
    if (as_json)
        fputs(buffer_text(&text), stdout);
    else
        output_columns(stdout, buffer_text(&text), "");
    buffer_free(&text);
    pool_free(&pool);
    return STATUS_DONE;
}

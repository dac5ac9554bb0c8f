#include "setup/titles.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"

#include <unicase.h>
#include <unistr.h>

static const struct gg_title *find_title(const struct plugin *plugin, enum gg_topic topic,
                                         const char *name)
{
    for (const struct gg_title *each = plugin->exported->get(GG_TITLES); each && each->title;
         each++)
        if (each->topic == topic &&
            (topic == GG_TOPIC_PLUGIN || (each->name && text_same(each->name, name))))
            return each;
    return NULL;
}

/* Gives the text a capital letter. Names and lines of help have none, but menus need one. */
static const char *as_heading(struct pool *pool, const char *text)
{
    const char *harmless = pool_keep(pool, unicode_harmless(text));
    ucs4_t first;
    size_t size = unicode_decode(harmless, &first);
    uint8_t capital[8] = "";
    u8_uctomb(capital, uc_totitle(first), sizeof capital - 1);
    return pool_printf(pool, "%s%s", (const char *)capital, harmless + size);
}

/* The plugin's title if it has one, and else the name and the help, which is a msgid. */
static struct title make_title(struct pool *pool, const struct plugin *plugin,
                               const struct gg_title *found, const char *name, const char *help)
{
    return (struct title){
        as_heading(pool, found ? i18n_plugin_text(plugin->exported, found->title) : name),
        as_heading(pool,
                   i18n_plugin_text(plugin->exported,
                                    found && found->description ? found->description : help))};
}

struct title title_of_option(struct pool *pool, const struct plugin *plugin,
                             const struct gg_option *option)
{
    return make_title(pool, plugin, find_title(plugin, GG_TOPIC_OPTION, option->name), option->name,
                      option->help);
}

struct title title_of_value(struct pool *pool, const struct plugin *plugin,
                            const struct gg_option *option, const char *value)
{
    if (option->type == GG_OPTION_CHOICE) {
        const char *name = pool_printf(pool, "%s=%s", option->name, value);
        return make_title(pool, plugin, find_title(plugin, GG_TOPIC_CHOICE, name), value, NULL);
    }
    if (option->type == GG_OPTION_SWITCH)
        return (struct title){as_heading(pool, text_to_switch(value) == 1 ? _("yes") : _("no")),
                              ""};
    if (option->type == GG_OPTION_NUMBERS || option->type == GG_OPTION_SYMBOLS)
        value = strings_join(pool, text_split(pool, value, ","), ", ");
    return (struct title){pool_keep(pool, unicode_harmless(value)), ""};
}

static void add_setting(struct buffer *text, struct pool *pool, const struct plugin *plugin,
                        const struct gg_option *option, const char *value)
{
    /* TRANSLATORS: an option and its value, as in "Board size: 8". */
    const char *item = pool_printf(pool, _("%s: %s"), title_of_option(pool, plugin, option).text,
                                   title_of_value(pool, plugin, option, value).text);
    buffer_add_item(text, "; ", item);
}

/* Describes a user's own section by its plugin and its settings. A bot's command is left out. */
static const char *describe_section(struct pool *pool, const struct definition *definition,
                                    const char *plugin_title)
{
    struct buffer text = {0};
    const struct gg_option *options = definition->plugin->exported->options;
    buffer_add(&text, plugin_title);
    for (int i = 0; i < options_count(options); i++) {
        const struct setting *setting = section_find(definition->section, options[i].name);
        if (setting && options[i].type != GG_OPTION_COMMAND)
            add_setting(&text, pool, definition->plugin, &options[i],
                        option_shown(pool, &options[i], setting));
    }
    return pool_keep(pool, buffer_release(&text));
}

struct title title_of_definition(struct pool *pool, const struct definition *definition)
{
    const struct plugin *plugin = definition->plugin;
    const char *summary = plugin->exported->summary;
    struct title own =
        make_title(pool, plugin, find_title(plugin, GG_TOPIC_PLUGIN, NULL), plugin->name, summary);
    if (text_same(definition->name, plugin->name))
        return own;
    const struct gg_title *preset = find_title(plugin, GG_TOPIC_PRESET, definition->name);
    struct title title = make_title(pool, plugin, preset, definition->name, summary);
    if (!preset)
        title.description = describe_section(pool, definition, own.text);
    return title;
}

static void add_differences(struct buffer *text, struct pool *pool,
                            const struct definition *definition, json_t *options)
{
    const struct gg_option *table = definition->plugin->exported->options;
    const struct gg_value *usual = options_resolve(pool, table, definition->section, 1, NULL);
    for (int i = 0; usual && i < options_count(table); i++) {
        const char *value = json_string_value(json_object_get(options, table[i].name));
        if (value && strcmp(value, usual[i].text) != 0)
            add_setting(text, pool, definition->plugin, &table[i], value);
    }
}

const char *title_of_rules(struct pool *pool, const struct installation *installation,
                           const char *name, const char *plugin, json_t *options)
{
    struct definition definition;
    if (!lookup_find(installation, SECTION_GAME, name, &definition))
        return as_heading(pool, name);
    if (!text_same(definition.plugin->name, plugin) &&
        !lookup_find_plugin(installation, SECTION_GAME, plugin, &definition))
        return as_heading(pool, plugin);
    const char *title = title_of_definition(pool, &definition).text;
    struct buffer differences = {0};
    add_differences(&differences, pool, &definition, options);
    if (differences.length > 0)
        title = pool_printf(pool, _("%s (%s)"), title, differences.data);
    buffer_free(&differences);
    return title;
}

const char *plan_title(struct pool *pool, const struct installation *installation,
                       const struct plan *plan)
{
    const struct plugin *plugin = plan->game.plugin;
    json_t *options = options_to_json(plugin->exported->options, plan->game.options);
    const char *title = title_of_rules(pool, installation, plan->name, plugin->name, options);
    json_decref(options);
    return title;
}

const struct gg_option *level_option(const struct plugin *plugin)
{
    const struct gg_option *options = plugin->exported->options;
    return options_count(options) > 0 && options->type == GG_OPTION_CHOICE ? options : NULL;
}

struct identity identity_make(struct pool *pool, struct identity given, const struct plugin *plugin,
                              const char *level)
{
    const char *rest = text_after(given.name, plugin->name);
    if (given.labelled || given.is_person || !rest)
        return given; /* two people without names are told apart by their #2 */
    if (level && (!*rest || strchr(":#", *rest)))
        given.name = pool_printf(pool, "%s:%s", plugin->name, level);
    else if (*rest == '#')
        given.name = plugin->name;
    return given;
}

void identity_add_titles(struct identity *identity, struct pool *pool,
                         const struct installation *installation)
{
    if (identity->labelled || identity->is_person)
        return;
    const char *colon = strchr(identity->name, ':');
    struct definition definition;
    if (!lookup_find(installation, SECTION_PLAYER,
                     pool_copy(pool, identity->name, strcspn(identity->name, ":#")), &definition))
        return;
    const struct gg_option *option = level_option(definition.plugin);
    if (colon && !option)
        return; /* what follows the colon is all that tells one bot from another */
    identity->title = title_of_definition(pool, &definition).text;
    if (colon)
        identity->level = title_of_value(pool, definition.plugin, option,
                                         pool_copy(pool, colon + 1, strcspn(colon + 1, "#")))
                              .text;
}

const char *title_of_seat(struct pool *pool, const struct installation *installation,
                          const struct identity *seats, int count, int seat)
{
    struct identity identity = seats[seat];
    if (identity.is_person && !identity.labelled)
        return identities_lone_person(seats, count) == seat
                   ? _("You")
                   : pool_printf(pool, _("Player %d"), seat + 1);
    identity_add_titles(&identity, pool, installation);
    if (identity.level)
        return pool_printf(pool, _("%s (%s)"), identity.title, identity.level);
    return identity.title ? identity.title : pool_keep(pool, unicode_harmless(identity.name));
}

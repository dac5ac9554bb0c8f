#include "setup/player_spec.h"

#include "base/i18n.h"
#include "config/options.h"
#include "config/value.h"
#include "setup/section_lookup.h"

#include <string.h>

const struct gg_option player_spec_options[] = {{"plugin", GG_OPTION_TEXT, .help = NULL}, {0}};

struct player_parts player_spec_parts(struct pool *pool, const struct player_spec *spec)
{
    /* An entrant with a fault is never started, but it needs some command in order to count as a
       bot. */
    if (spec->entrant)
        return (struct player_parts){spec->text, PLAYER_PROGRAM,
                                     spec->entrant->fault ? "false" : spec->entrant->command};
    struct player_parts parts = {0};
    char *name = pool_duplicate(pool, spec->text);
    char *mark = strpbrk(name, "=:");
    if (mark && *mark == '=') {
        *mark = '\0';
        parts.label = text_trim(name);
        if (spec->origin.file)
            parts.label = value_unquote(pool, parts.label);
        name = mark + 1;
        mark = strchr(name, ':');
    }
    if (mark) {
        *mark = '\0';
        parts.argument = text_trim(mark + 1);
        /* In a file, pipe:'./bot -x' still has the quotes that a shell would have taken off. */
        if (spec->origin.file && *parts.argument == '\'')
            parts.argument = value_unquote(pool, parts.argument);
    }
    parts.name = text_trim(name);
    return parts;
}

const char *player_spec_name(struct pool *pool, const struct player_spec *spec)
{
    const char *label = player_spec_parts(pool, spec).label;
    return label ? label : spec->text;
}

const char *player_parts_join(struct pool *pool, struct player_parts parts)
{
    return pool_printf(pool, "%s%s%s%s%s", parts.label ? parts.label : "", parts.label ? "=" : "",
                       parts.name, parts.argument ? ":" : "", parts.argument ? parts.argument : "");
}

/* The first of the plugin's options that the text sets, as "expert,effort=1" does; or NULL. */
static const char *option_set_in(struct pool *pool, const struct gg_option *options,
                                 const char *text)
{
    struct strings pieces = text_split(pool, text, ",;:" BLANKS);
    for (int i = 0; i < pieces.count; i++) {
        size_t length = strcspn(pieces.items[i], "=");
        if (pieces.items[i][length] &&
            options_find(options, pool_copy(pool, pieces.items[i], length)) >= 0)
            return pieces.items[i];
    }
    return NULL;
}

/* `setting` is KEY=VALUE. */
static void tell_where_options_go(struct pool *pool, const char *plugin, const char *setting,
                                  struct problems *problems)
{
    add_details(problems, _("Define a player in a file, and name both: -c FILE -p mine"));
    add_details(problems, pool_printf(pool, "[player mine]\nplugin = %s\n%s", plugin, setting));
}

/* Only a first option that takes any text, such as a command, can have "KEY=" in it. */
static bool check_argument(struct pool *pool, const struct definition *definition,
                           const char *argument, struct origin origin, struct problems *problems)
{
    const struct gg_option *options = definition->plugin->exported->options;
    if (options_count(options) == 0)
        return add_error_at(problems, origin, _("the player %s has no options; leave out \":%s\""),
                            definition->name, argument);
    if (!*argument)
        return add_error_at(problems, origin,
                            _("nothing follows \"%s:\"; give its %s, or leave out the colon"),
                            definition->name, options[0].name);
    bool takes_any = options[0].type == GG_OPTION_TEXT || options[0].type == GG_OPTION_COMMAND;
    const char *setting = takes_any ? NULL : option_set_in(pool, options, argument);
    if (!setting)
        return true;
    add_error_at(problems, origin, _("only its %s can follow \"%s:\"; options go into an INI file"),
                 options[0].name, definition->name);
    tell_where_options_go(pool, definition->name, setting, problems);
    return false;
}

/* In "ai,effort=1", all before the "=" has been taken for a label. */
static void explain_label(struct pool *pool, struct player_parts parts, struct problems *problems)
{
    size_t length = strcspn(parts.label, ",;");
    tell_where_options_go(pool, pool_copy(pool, parts.label, length),
                          pool_printf(pool, "%s=%s", parts.label + length + 1, parts.name),
                          problems);
}

/* The player's section with its ARG put in; NULL with an error. */
static struct section *gather_settings(struct pool *pool, const struct definition *definition,
                                       const char *argument, struct origin origin,
                                       struct problems *problems)
{
    const struct gg_option *options = definition->plugin->exported->options;
    struct section *section = section_copy(pool, definition->section);
    if (argument && !check_argument(pool, definition, argument, origin, problems))
        return NULL;
    if (argument)
        section_set(pool, section, options[0].name, argument, origin);
    return options_check_keys(section, options, player_spec_options, problems) ? section : NULL;
}

bool player_spec_resolve(struct player_spec *spec, struct pool *pool,
                         const struct installation *installation, struct problems *problems)
{
    struct player_parts parts = player_spec_parts(pool, spec);
    if (!*parts.name || (parts.label && !*parts.label)) {
        add_error_at(problems, spec->origin,
                     _("cannot read the player \"%s\"; write [LABEL=]NAME[:ARG]"), spec->text);
        return false;
    }
    struct definition definition;
    if (!lookup_require(installation, SECTION_PLAYER, spec->is_guest ? PLAYER_PERSON : parts.name,
                        spec->origin, &definition, problems)) {
        if (text_same(parts.name, PLAYER_GUEST))
            add_details(problems, _("To play with a guest, write: gridgames host GAME"));
        else if (parts.label && strpbrk(parts.label, ",;") && text_is_digit(*parts.name))
            explain_label(pool, parts, problems);
        return false;
    }
    spec->plugin = definition.plugin;
    spec->section = gather_settings(pool, &definition, parts.argument, spec->origin, problems);
    spec->labelled = parts.label != NULL;
    if (parts.label)
        spec->text = parts.label;
    return spec->section != NULL;
}

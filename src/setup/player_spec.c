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
    return pool_keep(pool, formatted("%s%s%s%s%s", parts.label ? parts.label : "",
                                     parts.label ? "=" : "", parts.name, parts.argument ? ":" : "",
                                     parts.argument ? parts.argument : ""));
}

/* The player's section with its ARG put in; NULL with an error. */
static struct section *gather_settings(struct pool *pool, const struct definition *definition,
                                       const char *argument, struct origin origin,
                                       struct problems *problems)
{
    const struct gg_option *options = definition->plugin->exported->options;
    struct section *section = section_copy(pool, definition->section);
    if (argument && options_count(options) == 0) {
        add_error_at(problems, origin, _("the player %s has no options; leave out \":%s\""),
                     definition->name, argument);
        return NULL;
    }
    if (argument && !*argument) {
        add_error_at(problems, origin,
                     _("nothing follows \"%s:\"; give its %s, or leave out the colon"),
                     definition->name, options[0].name);
        return NULL;
    }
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
        return false;
    }
    spec->plugin = definition.plugin;
    spec->section = gather_settings(pool, &definition, parts.argument, spec->origin, problems);
    spec->labelled = parts.label != NULL;
    if (parts.label)
        spec->text = parts.label;
    return spec->section != NULL;
}

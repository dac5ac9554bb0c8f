#include "setup/lineup.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"
#include "config/value.h"
#include "core/seeds.h"
#include "setup/open_plugin.h"

#include <stdlib.h>
#include <string.h>

/* [LABEL=]NAME[:ARG], taken apart. What is left out is NULL. */
struct parts {
    const char *label, *name, *argument;
};

static struct parts take_apart(struct pool *pool, const struct player_spec *spec)
{
    struct parts parts = {0};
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
        /* pipe:'./bot -x' in a file has met no shell to take its quotes off. */
        if (spec->origin.file && *parts.argument == '\'')
            parts.argument = value_unquote(pool, parts.argument);
    }
    parts.name = text_trim(name);
    return parts;
}

static bool name_is_taken(const struct lineup *lineup, const char *name)
{
    for (int i = 0; i < lineup->count; i++)
        if (strcmp(lineup->players[i].name, name) == 0)
            return true;
    return false;
}

static const char *unique_name(const struct lineup *lineup, struct pool *pool, const char *wanted)
{
    if (!unicode_is_valid(wanted))
        wanted = pool_keep(pool, unicode_harmless(wanted));
    const char *name = wanted;
    for (int repeat = 2; name_is_taken(lineup, name); repeat++)
        name = pool_keep(pool, formatted("%s#%d", wanted, repeat));
    return name;
}

/* The player's section with its ARG put in; NULL with an error. */
static struct section *gather_settings(struct config *config, const struct definition *definition,
                                       const char *argument, struct origin origin,
                                       struct problems *problems)
{
    const struct gg_option *options = definition->plugin->exported->options;
    struct section *section = config_copy_section(config, definition->section);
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
        config_set(config, section, options[0].name, argument, origin);
    return options_check_keys(section, options, plan_player_options, problems) ? section : NULL;
}

/* Finds what the spec's text stands for, and leaves that as the player's name. */
static bool resolve(struct player_spec *spec, struct installation *installation,
                    struct problems *problems)
{
    struct parts parts = take_apart(&installation->config.pool, spec);
    if (!*parts.name || (parts.label && !*parts.label)) {
        add_error_at(problems, spec->origin,
                     _("cannot read the player \"%s\"; write [LABEL=]NAME[:ARG]"), spec->text);
        return false;
    }
    struct definition definition;
    if (!lookup_require(installation, SECTION_PLAYER, parts.name, spec->origin, &definition,
                        problems))
        return false;
    spec->plugin = definition.plugin;
    spec->section =
        gather_settings(&installation->config, &definition, parts.argument, spec->origin, problems);
    spec->labelled = parts.label != NULL;
    if (parts.label)
        spec->text = parts.label;
    return spec->section != NULL;
}

static bool add_player(struct lineup *lineup, struct installation *installation,
                       const struct plan *plan, uint64_t key, struct problems *problems)
{
    struct pool *pool = &installation->config.pool;
    struct player_spec spec = plan->players[lineup->count];
    if (!spec.plugin && !resolve(&spec, installation, problems))
        return false;
    struct section *section = spec.section;
    if (plan->timeout)
        config_set(&installation->config, section, "timeout", plan->timeout, (struct origin){0});
    struct player *player = &lineup->players[lineup->count];
    player->name = unique_name(lineup, pool, spec.text);
    player->labelled = spec.labelled;
    player->plugin = spec.plugin;
    player->options = options_resolve(pool, spec.plugin->exported->options, section, 1, problems);
    if (!player->options)
        return false;
    struct gg_error error = {0};
    bool opened = player_open(player, &lineup->services, key, &error);
    open_explain(opened, player->name, player->plugin, section, &error, problems);
    lineup->count += opened;
    lineup->traits |= player->traits;
    return opened;
}

bool lineup_open(struct lineup *lineup, struct installation *installation, const struct plan *plan,
                 uint64_t seed, struct problems *problems)
{
    *lineup =
        (struct lineup){.players = allocate((size_t)plan->player_count, sizeof(struct player))};
    services_init(&lineup->services, &plan->game);
    for (int i = 0; i < plan->player_count; i++)
        if (!add_player(lineup, installation, plan, seed_derive(seed, (uint64_t)i, SEED_KEY),
                        problems))
            return false;
    if ((lineup->traits & GG_TRAIT_OWNS_STDIO) &&
        lineup_count_with(lineup, GG_TRAIT_OWNS_STDIO | GG_TRAIT_READS_STDIN) > 1)
        return add_error(problems,
                         _("a player that speaks on standard input and output cannot share them; "
                           "give the other a command to run"));
    return true;
}

void lineup_free(struct lineup *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        player_close(&lineup->players[i]);
    free(lineup->players);
    services_free(&lineup->services);
}

int lineup_count_with(const struct lineup *lineup, unsigned trait)
{
    int count = 0;
    for (int i = 0; i < lineup->count; i++)
        count += (lineup->players[i].traits & trait) != 0;
    return count;
}

/* Defaults are left out, so that a run can be resumed after a plugin gains an option. So is a bot's
   time to start, which is raised just so that a run can be completed. */
static bool shapes_the_run(const struct gg_option *options, int index, const char *text)
{
    const struct gg_option *option = &options[index];
    if (options[0].type == GG_OPTION_COMMAND && strcmp(option->name, "startup") == 0)
        return false;
    return strcmp(text, option->fallback ? option->fallback : "") != 0;
}

static void describe_plugin(struct buffer *text, const struct plugin *plugin,
                            const struct gg_value *values)
{
    const struct gg_option *options = plugin->exported->options;
    buffer_printf(text, "%s\n", plugin->name);
    for (int i = 0; i < options_count(options); i++)
        if (shapes_the_run(options, i, values[i].text))
            buffer_printf(text, "%s=%s\n", options[i].name, values[i].text);
}

uint64_t lineup_run_id(const struct lineup *lineup, uint64_t seed, const char *schedule)
{
    const struct game *game = lineup->services.game;
    struct buffer text = {0};
    buffer_printf(&text, "%s\n%d\n", schedule, game->seats);
    describe_plugin(&text, game->plugin, game->options);
    for (int i = 0; i < lineup->count; i++) {
        buffer_printf(&text, "%s\n", lineup->players[i].name);
        describe_plugin(&text, lineup->players[i].plugin, lineup->players[i].options);
    }
    uint64_t id = siphash(seed, 0, text.data, text.length);
    buffer_free(&text);
    return id;
}

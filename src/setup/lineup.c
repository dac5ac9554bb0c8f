#include "setup/lineup.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"
#include "core/deal.h"
#include "setup/open_plugin.h"

#include <stdlib.h>
#include <string.h>

static bool name_is_taken(const struct lineup *lineup, const char *name)
{
    for (int i = 0; i < lineup->count; i++)
        if (strcmp(lineup->players[i].name, name) == 0)
            return true;
    return false;
}

static const char *unique_name(struct lineup *lineup, const char *wanted)
{
    if (!unicode_is_valid(wanted))
        wanted = pool_keep(&lineup->pool, unicode_harmless(wanted));
    const char *name = wanted;
    for (int repeat = 2; name_is_taken(lineup, name); repeat++)
        name = pool_keep(&lineup->pool, formatted("%s#%d", wanted, repeat));
    return name;
}

static bool add_player(struct lineup *lineup, const struct installation *installation,
                       const struct plan *plan, uint64_t key, struct problems *problems)
{
    struct pool *pool = &lineup->pool;
    struct player_spec spec = plan->players[lineup->count];
    if (!spec.plugin && !player_spec_resolve(&spec, pool, installation, problems))
        return false;
    struct section *section = section_copy(pool, spec.section);
    if (plan->timeout)
        section_set(pool, section, "timeout", plan->timeout, (struct origin){0});
    struct player *player = &lineup->players[lineup->count];
    player->name = unique_name(lineup, spec.text);
    player->labelled = spec.labelled;
    player->plugin = spec.plugin;
    player->options = options_resolve(pool, spec.plugin->exported->options, section, 1, problems);
    if (!player->options)
        return false;
    struct gg_error error = {0};
    bool opened = player_open(player, &lineup->services, key, &error);
    open_explain(opened, player->name, player->plugin, section, &error, problems);
    lineup->count += opened;
    lineup->traits |= spec.is_guest ? 0 : player->traits;
    return opened;
}

bool lineup_open(struct lineup *lineup, const struct installation *installation,
                 const struct plan *plan, uint64_t seed, struct problems *problems)
{
    *lineup =
        (struct lineup){.players = allocate((size_t)plan->player_count, sizeof(struct player))};
    services_init(&lineup->services, &plan->game);
    lineup->services.clock = plan->clock;
    lineup->services.has_guests = plan->has_guests;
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
    pool_free(&lineup->pool);
    services_free(&lineup->services);
}

void lineup_label(struct lineup *lineup, int index, const char *name)
{
    struct player *player = &lineup->players[index];
    player->name = "";
    player->name = unique_name(lineup, pool_duplicate(&lineup->pool, name));
    player->labelled = true;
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

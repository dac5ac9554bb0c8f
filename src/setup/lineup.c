#include "setup/lineup.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "config/options.h"
#include "referee/deal.h"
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
        name = pool_printf(&lineup->pool, "%s#%d", wanted, repeat);
    return name;
}

static bool check_confined(const struct player *player, struct problems *problems)
{
    return !player_command(player) ||
           (player->launcher && player->uses_launcher && !(player->traits & GG_TRAIT_OWNS_STDIO)) ||
           add_error(problems, _("%s cannot be confined, since gridgames does not start it"),
                     player->name);
}

/* A player's key for the run. In a contest it goes by the name, since a player's place changes as
   entrants come and go. */
static uint64_t key_of(const struct plan *plan, uint64_t seed, int place, const char *name)
{
    uint64_t number = plan->entrants ? siphash_text(0, name) : (uint64_t)place;
    return seed_derive(seed, number, SEED_KEY);
}

static bool add_player(struct lineup *lineup, const struct installation *installation,
                       const struct plan *plan, uint64_t seed, struct problems *problems)
{
    struct pool *pool = &lineup->pool;
    struct player_spec spec = plan->players[lineup->count];
    bool is_confined = plan_confines(plan, lineup->count);
    if (!spec.plugin && !player_spec_resolve(&spec, pool, installation, problems))
        return false;
    struct section *section = section_copy(pool, spec.section);
    if (plan->timeout)
        section_set(pool, section, "timeout", plan->timeout, (struct origin){0});
    struct player *player = &lineup->players[lineup->count];
    player->name = unique_name(lineup, spec.text);
    player->labelled = spec.labelled;
    player->plugin = spec.plugin;
    player->launcher = spec.launcher;
    player->options = options_resolve(pool, spec.plugin->exported->options, section, 1, problems);
    if (!player->options)
        return false;
    struct gg_error error = {0};
    bool opened = player_open(player, &lineup->services,
                              key_of(plan, seed, lineup->count, player->name), &error);
    open_explain(opened, player->name, player->plugin, section, &error, problems);
    lineup->count += opened;
    lineup->traits |= spec.is_guest ? 0 : player->traits;
    return opened && (!is_confined || check_confined(player, problems));
}

static int count_with(const struct lineup *lineup, unsigned trait)
{
    int count = 0;
    for (int i = 0; i < lineup->count; i++)
        count += (lineup->players[i].traits & trait) != 0;
    return count;
}

bool lineup_open(struct lineup *lineup, const struct installation *installation,
                 const struct plan *plan, uint64_t seed, struct lent_services lent,
                 struct problems *problems)
{
    *lineup =
        (struct lineup){.players = allocate((size_t)plan->player_count, sizeof(struct player))};
    services_init(&lineup->services, &plan->game);
    lineup->services.clock = plan->clock;
    lineup->services.log = bot_log_make(lent.has_log);
    for (int i = 0; i < plan->player_count; i++) {
        lineup->players[i].opener = lent.opener;
        if (!add_player(lineup, installation, plan, seed, problems))
            return false;
    }
    if ((lineup->traits & GG_TRAIT_OWNS_STDIO) && count_with(lineup, TRAITS_USING_STDIN) > 1)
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

bool lineup_runs_commands(const struct lineup *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        if (player_command(&lineup->players[i]))
            return true;
    return false;
}

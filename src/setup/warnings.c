#include "setup/warnings.h"

#include "config/options.h"
#include "setup/plan.h"
#include "setup/presets.h"

#include <stdlib.h>

static bool check_player(struct pool *pool, const struct installation *installation,
                         struct player_spec spec, struct problems *problems)
{
    spec.is_guest = text_same(player_spec_parts(pool, &spec).name, PLAYER_GUEST);
    return player_spec_resolve(&spec, pool, installation, problems) &&
           options_resolve(pool, spec.plugin->exported->options, spec.section, 1, problems);
}

static bool check_host_keys(struct pool *pool, const struct installation *installation,
                            const struct definition *game, struct problems *problems)
{
    struct strings players;
    bool is_sound = plan_check_host_keys(pool, game, &players, problems);
    struct origin origin = section_origin(game->section, "players");
    for (int i = 0; is_sound && i < players.count; i++)
        is_sound = check_player(pool, installation, (struct player_spec){players.items[i], origin},
                                problems);
    return is_sound;
}

void warn_of_section(struct pool *pool, const struct installation *installation,
                     const struct definition *definition, struct problems *problems)
{
    const struct gg_option *own = definition->plugin->exported->options;
    bool is_game = definition->kind == SECTION_GAME;
    struct problems found = {0};
    if (definition->section &&
        options_check_keys(definition->section, own, is_game ? plan_options : player_spec_options,
                           &found) &&
        options_resolve(pool, own, definition->section, 1, &found) && is_game)
        check_host_keys(pool, installation, definition, &found);
    add_as_warnings(problems, &found);
}

void warn_of_plugins(struct pool *pool, const struct installation *installation,
                     struct problems *problems)
{
    struct definitions games = lookup_list(installation, SECTION_GAME);
    lookup_warn_of_broken(installation, problems);
    presets_warn_of_hidden(installation, problems);
    for (int i = 0; i < games.count; i++) {
        const struct config *presets = games.items[i].plugin->presets;
        if (presets && config_find(presets, SECTION_GAME, games.items[i].name))
            warn_of_section(pool, installation, &games.items[i], problems);
    }
    free(games.items);
}

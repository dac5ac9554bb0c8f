#include "setup/analyst.h"

#include "config/options.h"
#include "setup/reopen.h"

bool analyst_open(struct analyst *analyst, const struct installation *installation,
                  const struct game *game, player_opener *opener, struct problems *problems)
{
    struct player *player = &analyst->player;
    *analyst = (struct analyst){.player = {"ai", .opener = opener}};
    services_init(&analyst->services, game);
    player->plugin =
        reopen_plugin(installation, SECTION_PLAYER, player->name, (struct origin){0}, problems);
    if (!player->plugin)
        return false;
    struct section *section = section_copy(&analyst->pool, NULL);
    section_set(&analyst->pool, section, "level", "expert", (struct origin){0});
    player->options =
        options_resolve(&analyst->pool, player->plugin->exported->options, section, 1, problems);
    struct gg_error error = {0};
    return player->options && (player_open(player, &analyst->services, 0, &error) ||
                               add_plugin_error(problems, player->name, error.message.data));
}

void analyst_close(struct analyst *analyst)
{
    player_close(&analyst->player);
    services_free(&analyst->services);
    pool_free(&analyst->pool);
    *analyst = (struct analyst){0};
}

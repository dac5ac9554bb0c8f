#include "referee/player.h"

#include "base/signals.h"
#include "config/options.h"

#include <string.h>

static void *get_service(struct gg_host *host, const char *id)
{
    struct player *player = (void *)((char *)host - offsetof(struct player, host));
    if (strcmp(id, GG_LAUNCHER) == 0) {
        player->uses_launcher = true;
        return player->launcher;
    }
    return strcmp(id, GG_CONSOLE) == 0 ? player->console : services_find(player->services, id);
}

bool player_open(struct player *player, struct services *services, uint64_t key,
                 struct gg_error *error)
{
    const struct game *game = services->game;
    player->host = (struct gg_host){get_service, signals_interrupted};
    player->services = services;
    player->game_info = (struct gg_table){
        .game_name = game->plugin->name,
        .plugin = game->plugin->exported,
        .options = game->options,
        .game = game->calls,
        .rules = game->rules,
        .shape = game->shape,
        .seats = game->seats,
        .player_name = player->name,
        .key = key,
    };
    player->calls = player->plugin->player;
    player->listener = player->plugin->exported->get(GG_LISTENER);
    player->rewinder = player->plugin->exported->get(GG_REWINDER);
    player->details = player->plugin->exported->get(GG_DETAILS);
    player->analyst = player->plugin->exported->get(GG_ANALYST);
    services->shelf.declared = (struct gg_learning){0};
    player->self = player->opener ? player->opener(player, error)
                                  : player->calls->open(&player->host, player->options,
                                                        &player->game_info, &player->traits, error);
    if (!player->opener)
        player->learning = services->shelf.declared;
    return player->self != NULL;
}

void player_close(struct player *player)
{
    if (player->self)
        player->calls->close(player->self);
    player->self = NULL;
}

const char *player_command(const struct player *player)
{
    const struct gg_option *options = player->plugin->exported->options;
    bool has_one = options_count(options) > 0 && options[0].type == GG_OPTION_COMMAND;
    return has_one && *player->options[0].text ? player->options[0].text : NULL;
}

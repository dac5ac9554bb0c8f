#include "core/player.h"

bool player_open(struct player *player, struct services *services, uint64_t key,
                 struct gg_error *error)
{
    const struct game *game = services->game;
    player->table = (struct gg_table){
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
    player->self = player->calls->open(&services->host, player->options, &player->table,
                                       &player->traits, error);
    return player->self != NULL;
}

void player_close(struct player *player)
{
    if (player->self)
        player->calls->close(player->self);
    player->self = NULL;
}

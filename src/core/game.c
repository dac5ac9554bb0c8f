#include "core/game.h"

#include "base/i18n.h"

bool game_open(struct game *game, const struct plugin *plugin, const struct gg_value *options,
               int seats, struct gg_error *error)
{
    const struct gg_narrator *narrator = plugin->exported->get(GG_NARRATOR);
    const struct gg_scenery *scenery = plugin->exported->get(GG_SCENERY);
    const struct gg_companion *companion = plugin->exported->get(GG_COMPANION);
    *game = (struct game){
        .plugin = plugin,
        .options = options,
        .seats = seats,
        .calls = plugin->game,
        .secrets = plugin->exported->get(GG_SECRETS),
        .outcomes = plugin->exported->get(GG_OUTCOMES),
        .paper = plugin->exported->get(GG_PAPER),
        .parser = plugin->exported->get(GG_PARSER),
        .pointer = plugin->exported->get(GG_POINTER),
        .narrator = narrator ? *narrator : (struct gg_narrator){0},
        .scenery = scenery ? *scenery : (struct gg_scenery){0},
        .companion = companion ? *companion : (struct gg_companion){0},
    };
    game->rules = game->calls->open(options, seats, &game->shape, error);
    if (!game->rules)
        return false;
    if (!game->secrets)
        game->shape.view_size = game->shape.state_size;
    if (game->shape.state_size > 0 && game->shape.view_size > 0 && game->shape.max_moves > 0)
        return true;
    gg_say(&error->message, _("its open function left state_size, view_size or max_moves unset"));
    game_close(game);
    return false;
}

void game_close(struct game *game)
{
    if (game->rules)
        game->calls->close(game->rules);
    game->rules = NULL;
}

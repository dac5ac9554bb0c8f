#include "core/commentary.h"

#include "base/i18n.h"
#include "base/unicode.h"

#include <string.h>

const char *commentary_name(struct pool *pool, const struct game *game, int seat,
                            const struct player *player)
{
    const char *symbol = game->narrator.symbol ? game->narrator.symbol(game->rules, seat) : NULL;
    const char *name = player->name;
    if (symbol && player->labelled)
        name = pool_keep(pool, formatted("%s (%s)", name, symbol));
    else if (symbol)
        name = symbol;
    else if (player_is_person(player) && !player->labelled)
        name = pool_keep(pool, formatted(_("Player %d"), seat + 1));
    return pool_keep(pool, unicode_harmless(name));
}

void commentary_rules(const struct game *game, struct gg_text *text)
{
    const struct gg_plugin *plugin = game->plugin->exported;
    if (game->narrator.rules)
        game->narrator.rules(game->rules, text);
    else
        gg_say(text, "%s: %s", game->plugin->name, i18n_plugin_text(plugin, plugin->summary));
}

void commentary_move(const struct game *game, const struct gg_event *event,
                     const char *const *names, struct gg_text *text)
{
    if (game->narrator.announce) {
        game->narrator.announce(game->rules, event, names, text);
        return;
    }
    const char *name = names[event->seat];
    if (strcmp(event->move, "?") == 0)
        gg_say(text, _("%s makes a secret move."), name);
    else if (strcmp(event->move, "pass") == 0)
        gg_say(text, _("%s passes."), name);
    else
        gg_say(text, _("%s plays %s."), name, event->move);
    if (*event->outcome)
        gg_say(text, " (%s)", event->outcome);
}

/* Says who draws, unless that is everybody. */
static void comment_draw(const struct result *result, int seats, const char *const *names,
                         struct gg_text *text)
{
    struct gg_text sharers = {0};
    int count = 0;
    for (int seat = 0; seat < seats; seat++)
        if (result_standing(result, seats, seat) == STANDING_DRAW)
            gg_say(&sharers, "%s%s", count++ ? ", " : "", names[seat]);
    if (count == seats)
        gg_say(text, _("It's a draw!"));
    else if (count > 0)
        gg_say(text, _("It's a draw between %s."), sharers.data);
}

void commentary_result(const struct result *result, int seats, const char *const *names,
                       const char *detail, struct gg_text *text)
{
    if (result->end == END_UNFINISHED) {
        gg_say(text, _("The game was not finished."));
        return;
    }
    if (result->end == END_RESIGN)
        gg_say(text, _("%s resigns."), names[result->quitter]);
    if (result->end == END_FORFEIT)
        gg_say(text, _("%s forfeits (%s): %.*s"), names[result->quitter],
               forfeit_word(result->answer), (int)strcspn(detail, "\n"), detail);
    if (result->end != END_RULES)
        gg_say(text, "\n");
    int winner = result_winner(result, seats);
    if (winner == GG_NOBODY)
        comment_draw(result, seats, names, text);
    else
        gg_say(text, _("%s has won!"), names[winner]);
}

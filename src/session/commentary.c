#include "session/commentary.h"

#include "base/i18n.h"
#include "referee/reasons.h"

#include <stdlib.h>
#include <string.h>

void commentary_rules(const struct game *game, struct gg_text *text)
{
    const struct gg_plugin *plugin = game->plugin->exported;
    if (game->narrator.rules)
        game->narrator.rules(game->rules, text);
    else
        gg_say(text, "%s: %s", game->plugin->name, i18n_plugin_text(plugin, plugin->summary));
}

static void comment_any_move(const struct gg_event *event, struct audience audience,
                             struct gg_text *text)
{
    const char *name = audience.names[event->seat];
    bool is_pass = strcmp(event->move, "pass") == 0;
    if (strcmp(event->move, "?") == 0)
        gg_say(text, _("%s makes a secret move."), name);
    else if (event->seat == audience.you && is_pass)
        gg_say(text, _("You pass."));
    else if (event->seat == audience.you)
        gg_say(text, _("You play %s."), event->move);
    else if (is_pass)
        gg_say(text, _("%s passes."), name);
    else
        gg_say(text, _("%s plays %s."), name, event->move);
    if (*event->outcome)
        gg_say(text, " (%s)", event->outcome);
}

void commentary_move(const struct game *game, const struct gg_event *event,
                     struct audience audience, struct gg_text *text)
{
    if (game->companion.announce)
        game->companion.announce(game->rules, event, audience.names, audience.you, text);
    else if (game->narrator.announce)
        game->narrator.announce(game->rules, event, audience.names, text);
    else
        comment_any_move(event, audience, text);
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

/* False if it has nothing to say. */
static bool ask_herald(const struct game *game, const void *view, struct audience audience,
                       struct gg_text *text)
{
    if (!game->herald)
        return false;
    struct gg_text verdict = {0};
    game->herald->conclude(game->rules, view, audience.names, audience.you, &verdict);
    gg_say(text, "%.*s", (int)strcspn(verdict.data, "\n"), verdict.data);
    return text->length > 0;
}

static void describe_forfeit(const char *name, int answer, const char *detail, struct gg_text *text)
{
    char *reason = reason_translate(detail);
    gg_say(text, _("%s forfeits (%s): %.*s"), name, reason_word(answer), (int)strlen(reason),
           reason);
    free(reason);
}

void commentary_result(const struct game *game, const void *view, const struct result *result,
                       struct audience audience, const char *detail, struct gg_text *text)
{
    const char *const *names = audience.names;
    int seats = game->seats;
    if (result->end == END_RULES && ask_herald(game, view, audience, text))
        return;
    if (result->end == END_UNFINISHED) {
        gg_say(text, _("The game was not finished."));
        return;
    }
    if (result->end == END_RESIGN && result->quitter == audience.you)
        gg_say(text, _("You resign."));
    else if (result->end == END_RESIGN)
        gg_say(text, _("%s resigns."), names[result->quitter]);
    if (result->end == END_FORFEIT)
        describe_forfeit(names[result->quitter], result->answer, detail, text);
    for (int seat = 0; seat < seats; seat++)
        if (result_gave_up(result, seat) && seat != result->quitter) {
            gg_say(text, "\n");
            gg_say(text, _("%s forfeits too."), names[seat]);
        }
    if (result->end != END_RULES)
        gg_say(text, "\n");
    int winner = result_winner(result, seats);
    if (winner == GG_NOBODY)
        comment_draw(result, seats, names, text);
    else if (seats == 1 && result->scores[0] != 1) /* to end a solitaire is not yet to win it */
        gg_say(text, _("The game is over, with a score of %d."), result->scores[0]);
    else if (winner == audience.you)
        gg_say(text, _("You have won!"));
    else
        gg_say(text, _("%s has won!"), names[winner]);
}

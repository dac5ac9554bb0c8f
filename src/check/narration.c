/* What a game says to people. No rule holds for it, so it is enough that the calls return. */
#include "base/i18n.h"
#include "base/text.h"
#include "check/checks.h"

#include <string.h>

static const char *const names[GG_MAX_SEATS] = {"1", "2", "3", "4", "5", "6", "7", "8"};

/* Notes the call, and returns the text for it, empty. */
static struct gg_text *text_for(struct game_check *check, const char *call, struct gg_text *text)
{
    watchdog_call(check->watchdog, call);
    text_clear(text);
    return text;
}

bool check_fixed_narration(struct game_check *check)
{
    const struct game *game = check->game;
    struct gg_text text;
    if (game->narrator.rules)
        game->narrator.rules(game->rules, text_for(check, "rules", &text));
    watchdog_call(check->watchdog, "symbol");
    for (int seat = 0; game->narrator.symbol && seat < game->seats; seat++) {
        const char *symbol = game->narrator.symbol(game->rules, seat);
        if (!symbol)
            return watchdog_fail(check->watchdog, _("seat %d has no symbol"), seat);
        text_touch(symbol);
    }
    watchdog_call(check->watchdog, "GG_TITLES");
    for (const struct gg_title *each = game->plugin->exported->get(GG_TITLES); each && each->title;
         each++)
        if (each->topic != GG_TOPIC_PLUGIN && !each->name)
            return watchdog_fail(check->watchdog, _("the title \"%s\" needs a name"), each->title);
    return true;
}

static void check_ending(struct game_check *check, const void *view, int viewer)
{
    const struct game *game = check->game;
    struct gg_text text;
    for (int seat = 0; game->companion.sum_up && seat < game->seats; seat++)
        game->companion.sum_up(game->rules, view, seat, text_for(check, "sum_up", &text));
    if (game->herald)
        game->herald->conclude(game->rules, view, names, viewer,
                               text_for(check, "conclude", &text));
}

void check_narration_on_view(struct game_check *check, const void *view, int viewer)
{
    const struct game *game = check->game;
    struct gg_text text;
    if (game->narrator.status)
        game->narrator.status(game->rules, view, names, text_for(check, "status", &text));
    if (game->scenery.status)
        game->scenery.status(game->rules, view, names, text_for(check, "gg_scenery.status", &text));
    if (check->mover == GG_NOBODY)
        check_ending(check, view, viewer);
    else if (game->narrator.prompt && viewer == check->mover)
        game->narrator.prompt(game->rules, view, text_for(check, "prompt", &text));
}

static void check_announcing(struct game_check *check, const struct gg_event *event, int you)
{
    const struct game *game = check->game;
    struct gg_text text;
    if (game->narrator.announce)
        game->narrator.announce(game->rules, event, names, text_for(check, "announce", &text));
    if (game->companion.announce)
        game->companion.announce(game->rules, event, names, you,
                                 text_for(check, "gg_companion.announce", &text));
}

void check_narration_on_move(struct game_check *check, struct gg_event event, unsigned disclosure)
{
    const struct game *game = check->game;
    struct gg_text text;
    check_announcing(check, &event, event.seat);
    if (!(disclosure & GG_MOVE_PUBLIC))
        strncpy(event.move, "?", sizeof event.move);
    check_announcing(check, &event, GG_NOBODY);
    if (game->seats > 1)
        check_announcing(check, &event, (event.seat + 1) % game->seats);
    if (!game->companion.confirm || disclosure != GG_MOVE_REVERSIBLE ||
        check->mover == event.seat || check->mover == GG_NOBODY)
        return;
    watchdog_call(check->watchdog, "observe");
    game->secrets->observe(game->rules, check->state, event.seat, check->spare_view[0]);
    game->companion.confirm(game->rules, check->spare_view[0], event.seat,
                            text_for(check, "confirm", &text));
}

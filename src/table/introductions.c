#include "table/introductions.h"

#include "base/i18n.h"
#include "base/prompt_words.h"
#include "setup/titles.h"
#include "table/scores.h"

void introduce_run(struct play *play, struct presenter *presenter)
{
    struct pool pool = {0};
    struct gg_text *title = &play->titles[presenter - play->presenters.items];
    text_clear(title);
    gg_say(title, "%s",
           title_of_rules(&pool, play->installation, play->plan->name,
                          play->plan->game.plugin->name, NULL));
    pool_free(&pool);
    presenter->title = title->data;
    presenter_offer_rules(presenter);
    if (presenter->people > 0 && !presenter->display->redraws)
        presenter_say(presenter, _("Type help at any time to see what else you can type."));
    if (presenter->party && presenter->people == 1)
        presenter_say(presenter, _("You are %s. To talk, type %s and then your words."),
                      presenter_name(presenter, presenter->viewer), prompt_word_say());
    presenter_say(presenter, "\n");
}

void introduce_seats(const struct play *play, struct presenter *presenter)
{
    struct pool pool = {0};
    struct identity seats[GG_MAX_SEATS];
    for (int seat = 0; seat < play->plan->game.seats; seat++) {
        seats[seat] = play->identities[seat];
        identity_add_titles(&seats[seat], &pool, play->installation);
    }
    presenter_identify(presenter, seats);
    pool_free(&pool);
}

static void announce_opener(struct presenter *presenter, int seat)
{
    if (presenter_is_you(presenter, seat))
        presenter_say(presenter, _("You go first."));
    else
        presenter_say(presenter, _("%s goes first."), presenter_name(presenter, seat));
}

void introduce_game(const struct play *play, struct presenter *presenter, bool is_taken_up)
{
    const struct series *series = &play->series;
    presenter->stale = true;
    scores_update(play, presenter);
    if (series->best_of > 1)
        presenter_say(presenter, _("Game %d, best of %d."), series->played + 1, series->best_of);
    if (is_taken_up && series->played > 0)
        scores_tell_wins(play, presenter);
    if (session_length(play->session) > 0)
        presenter_tell_move(presenter);
    else if (play->plan->first < 0 && series->seats > 1)
        announce_opener(presenter, play->deal.first);
    else if ((presenter->display->redraws || presenter->party) && play->total.played > 0)
        presenter_say(presenter, _("A new game begins."));
}

void introduce_ending(struct presenter *presenter)
{
    presenter_withdraw_rules(presenter);
    presenter_tell_result(presenter);
}

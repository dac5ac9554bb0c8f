#include "table/scores.h"

#include "base/i18n.h"

static void describe_wins(const struct presenter *presenter, const struct series *series,
                          struct gg_text *text)
{
    for (int seat = 0; seat < series->seats; seat++)
        gg_say(text, "%s%s: %d", seat ? ", " : "", presenter_label(presenter, seat),
               series->wins[seat]);
}

static void describe_total(const struct play *play, const struct presenter *presenter,
                           struct gg_text *text)
{
    int draws = play->total.played;
    for (int seat = 0; seat < play->total.seats; seat++)
        draws -= play->total.wins[seat];
    describe_wins(presenter, &play->total, text);
    if (draws > 0)
        gg_say(text, ", %s: %d", _("Draws"), draws);
}

void scores_update(const struct play *play, struct presenter *presenter)
{
    struct gg_text *score = &presenter->score;
    text_clear(score);
    if (play->series.best_of > 1) {
        gg_say(score, _("Best of %d"), play->series.best_of);
        gg_say(score, " - ");
        describe_wins(presenter, &play->series, score);
    } else if (play->total.played > 0 && play->total.seats > 1) {
        describe_total(play, presenter, score);
    }
}

void scores_tell_wins(const struct play *play, struct presenter *presenter)
{
    struct gg_text wins = {0};
    describe_wins(presenter, &play->series, &wins);
    presenter_say(presenter, _("Games won - %s"), wins.data);
}

static void tell_series(const struct play *play, struct presenter *presenter)
{
    int leader = series_leader(&play->series);
    scores_tell_wins(play, presenter);
    if (!series_is_over(&play->series))
        presenter_say(presenter, "\n");
    else if (leader == GG_NOBODY)
        presenter_say(presenter, _("The series is a draw."));
    else if (presenter_is_you(presenter, leader) && !display_is_plain(presenter->display))
        presenter_say(presenter, _("You win the series!"));
    else
        presenter_say(presenter, _("%s wins the series!"),
                      presenter_formal_name(presenter, leader));
}

void scores_tell_after_game(const struct play *play, struct presenter *presenter)
{
    scores_update(play, presenter);
    if (play->series.best_of > 1)
        tell_series(play, presenter);
    if (presenter->display->interactive && play->total.seats > 1 &&
        play->total.played > play->series.played) {
        struct gg_text total = {0};
        describe_total(play, presenter, &total);
        presenter_say(presenter, _("All games so far - %s"), total.data);
    }
}

/* What the table tells its viewers of the run, of a game's start and end, and of the score. */
#include "base/i18n.h"
#include "setup/titles.h"
#include "table/table_private.h"

/* ---- People ---- */

void announce_add_people(const struct viewer *viewer, const struct viewer *subject,
                         struct gg_text *list)
{
    for (int seat = 0; seat < GG_MAX_SEATS; seat++) {
        if (!presenter_has_seat(&subject->presenter, seat))
            continue;
        gg_say(list, "%s", list->length ? ", " : "");
        if (viewer->table->has_begun)
            gg_say(list, "%s", presenter_name(&viewer->presenter, seat));
        else
            presenter_add_full_name(&viewer->presenter, seat, list);
    }
    if (subject->presenter.people == 0)
        gg_say(list, "%s%s", list->length ? ", " : "", _("The host"));
}

void announce_about(const struct viewer *subject, const char *msgid)
{
    const char *language = language_use(NULL);
    viewers_foreach (each, subject->table) {
        if (each == subject)
            continue;
        struct gg_text name = {0};
        announce_add_people(each, subject, &name);
        const char *text = _(msgid);
        const char *mark = strstr(text, "%s");
        if (mark)
            presenter_say(&each->presenter, "%.*s%s%s", (int)(mark - text), text, name.data,
                          mark + 2);
    }
    language_use(language);
}

/* ---- The score ---- */

static void describe_wins(const struct presenter *presenter, const struct series *series,
                          struct gg_text *text)
{
    for (int seat = 0; seat < series->seats; seat++)
        gg_say(text, "%s%s: %d", seat ? ", " : "", presenter_label(presenter, seat),
               series->wins[seat]);
}

static void describe_total(const struct viewer *viewer, struct gg_text *text)
{
    const struct series *total = &viewer->table->total;
    int draws = total->played;
    for (int seat = 0; seat < total->seats; seat++)
        draws -= total->wins[seat];
    describe_wins(&viewer->presenter, total, text);
    if (draws > 0)
        gg_say(text, ", %s: %d", _("Draws"), draws);
}

void announce_score(struct viewer *viewer)
{
    const struct table *table = viewer->table;
    struct gg_text *score = &viewer->presenter.score;
    text_clear(score);
    challenges_describe(table, score);
    if (score->length > 0)
        return;
    if (table->series.best_of > 1) {
        gg_say(score, _("Best of %d"), table->series.best_of);
        gg_say(score, " - ");
        describe_wins(&viewer->presenter, &table->series, score);
    } else if (table->total.played > 0 && table->total.seats > 1) {
        describe_total(viewer, score);
    }
}

static void tell_wins(struct presenter *presenter, const struct series *series)
{
    struct gg_text wins = {0};
    describe_wins(presenter, series, &wins);
    presenter_say(presenter, _("Games won - %s"), wins.data);
}

static void tell_series(struct presenter *presenter, const struct series *series)
{
    int leader = series_leader(series);
    tell_wins(presenter, series);
    if (!series_is_over(series))
        presenter_say(presenter, "\n");
    else if (leader == GG_NOBODY)
        presenter_say(presenter, _("The series is a draw."));
    else if (presenter_is_you(presenter, leader) && !display_is_plain(presenter->display))
        presenter_say(presenter, _("You win the series!"));
    else
        presenter_say(presenter, _("%s wins the series!"),
                      presenter_formal_name(presenter, leader));
}

static void tell_of_help(struct presenter *presenter)
{
    const struct session *session = presenter->session;
    int winner = result_winner(session_result(session), session_seats(session));
    if (winner != GG_NOBODY && session_was_helped(session, winner))
        presenter_say(
            presenter,
            _("This win was with help. It does not count for a ladder, a streak or your best game."));
}

void announce_standing(struct viewer *viewer)
{
    const struct table *table = viewer->table;
    struct presenter *presenter = &viewer->presenter;
    announce_score(viewer);
    if (session_is_practice(table->session)) {
        presenter_say(presenter, _("That was for practice, so the first result stands."));
        return;
    }
    if (viewer_is_interactive(viewer))
        tell_of_help(presenter);
    if (table->series.best_of > 1)
        tell_series(presenter, &table->series);
    if (viewer_is_interactive(viewer) && table->total.seats > 1 &&
        table->total.played > table->series.played) {
        struct gg_text total = {0};
        describe_total(viewer, &total);
        presenter_say(presenter, _("All games so far - %s"), total.data);
    }
}

/* ---- Runs and games ---- */

void announce_title(struct viewer *viewer)
{
    const struct table *table = viewer->table;
    struct pool pool = {0};
    text_clear(&viewer->title);
    gg_say(&viewer->title, "%s",
           title_of_rules(&pool, table->setup.installation, table->setup.plan->name,
                          table->game->plugin->name, NULL));
    pool_free(&pool);
    viewer->presenter.title = viewer->title.data;
}

void announce_run(struct viewer *viewer)
{
    const struct table *table = viewer->table;
    struct presenter *presenter = &viewer->presenter;
    announce_title(viewer);
    if (viewer_has_buttons(viewer)) /* for the rules, and for talk */
        return;
    presenter_offer_rules(presenter);
    if (presenter->people > 0 && !presenter->display->redraws)
        presenter_say(presenter, _("Type help at any time to see what else you can type."));
    if (table->setup.hosting && presenter->people == 1)
        presenter_say(presenter, _("You are %s. To talk, type %s and then your words."),
                      presenter_name(presenter, presenter->seat), _("say"));
    presenter_say(presenter, "\n");
}

void announce_seats(const struct table *table, struct presenter *presenter)
{
    struct pool pool = {0};
    struct identity seats[GG_MAX_SEATS];
    for (int seat = 0; seat < table->game->seats; seat++) {
        seats[seat] = table->identities[seat];
        identity_add_titles(&seats[seat], &pool, table->setup.installation);
    }
    presenter_identify(presenter, seats);
    pool_free(&pool);
}

static void tell_opener(struct presenter *presenter, int seat)
{
    if (presenter_is_you(presenter, seat))
        presenter_say(presenter, _("You go first."));
    else
        presenter_say(presenter, _("%s goes first."), presenter_name(presenter, seat));
}

void announce_game(struct viewer *viewer, bool is_taken_up)
{
    const struct table *table = viewer->table;
    const struct series *series = &table->series;
    struct presenter *presenter = &viewer->presenter;
    presenter->stale = true;
    announce_score(viewer);
    if (session_is_practice(table->session)) {
        presenter_say(presenter, _("The result stands. From here on, the game is for practice."));
        return;
    }
    if (series->best_of > 1)
        presenter_say(presenter, _("Game %d, best of %d."), series->played + 1, series->best_of);
    if (is_taken_up && series->played > 0)
        tell_wins(presenter, series);
    if (session_length(table->session) > 0)
        presenter_tell_move(presenter);
    else if (table->setup.plan->first < 0 && series->seats > 1)
        tell_opener(presenter, table->deal.first);
    else if ((presenter->display->redraws || table->setup.hosting) && table->total.played > 0 &&
             series->best_of == 1)
        presenter_say(presenter, _("A new game begins."));
}

void announce_ending(struct viewer *viewer)
{
    presenter_withdraw_rules(&viewer->presenter);
    presenter_tell_result(&viewer->presenter);
}

void announce_to_latecomer(struct viewer *viewer)
{
    announce_run(viewer);
    viewer->presenter.stale = true;
    if (viewer->table->phase == PHASE_STARTING)
        return;
    if (session_mover(viewer->table->session) == GG_NOBODY) {
        announce_ending(viewer);
        announce_standing(viewer);
    } else {
        announce_game(viewer, true);
        presenter_show(&viewer->presenter, SHOW_REQUESTED);
    }
}

#include "play/play.h"

#include "base/i18n.h"
#include "display/print_problems.h"
#include "play/own_review.h"
#include "play/questions.h"
#include "play/scores.h"
#include "play/turns.h"
#include "setup/titles.h"

#include <stdlib.h>

/* The functions here return 0 to go on, or GG_QUIT or GG_FAILED to stop. */

static void show_start(struct play *play)
{
    const struct plan *plan = play->plan;
    struct deal deal = {play->deal.seed, 1, plan_opener(plan, play->deal.seed, 1, 0)};
    if (session_begin(play->session, &deal) &&
        (!plan->from || session_play_opening(play->session, plan->from, play->problems)))
        presenter_show(&play->presenter, SHOW_CHANGE);
}

static void seat_player(struct play *play, int seat, const struct player *player)
{
    const char *level = level_option(player->plugin) ? player->options[0].text : NULL;
    play->deal.players[seat] = player;
    play->identities[seat] =
        identity_make(&play->pool, player_identity(player), player->plugin, level);
    if (play->display->is_rich)
        identity_add_titles(&play->identities[seat], &play->pool, play->installation);
}

static int take_seats(struct play *play)
{
    const struct player *players = play->lineup->players;
    int seats = play->plan->game.seats;
    for (int seat = 0; seat < seats; seat++)
        seat_player(play, seat, &players[seat]);
    int person = identities_lone_person(play->identities, seats);
    if (play->plan->choose && person != GG_NOBODY && seats > 1) {
        /* The board helps with the choice, where there is room or it is not the usual one. */
        if (play->display->redraws || play->plan->from)
            show_start(play);
        int wanted = question_seat(&play->presenter, play->problems);
        if (wanted < 0)
            return wanted;
        seat_player(play, person, &players[wanted]);
        seat_player(play, wanted, &players[person]);
    }
    return 0;
}

static void announce_opener(struct presenter *presenter, int seat)
{
    if (presenter_is_you(presenter, seat))
        presenter_say(presenter, _("You go first."));
    else
        presenter_say(presenter, _("%s goes first."), presenter_name(presenter, seat));
}

static void announce_game(struct play *play)
{
    const struct series *series = &play->series;
    struct presenter *presenter = &play->presenter;
    if (series->best_of > 1)
        presenter_say(presenter, _("Game %d, best of %d."), series->played + 1, series->best_of);
    if (play->save && series->played > 0)
        scores_tell_wins(play);
    if (session_length(play->session) > 0)
        presenter_tell_move(presenter);
    else if (play->plan->first < 0 && series->seats > 1)
        announce_opener(presenter, play->deal.first);
    else if (play->display->redraws && play->total.played > 0)
        presenter_say(presenter, _("A new game begins."));
}

static int begin_game(struct play *play)
{
    struct deal *deal = &play->deal;
    const struct record *saved = play->save ? &play->save->record : NULL;
    deal->number = saved ? saved->number : deal->number + 1;
    deal->first =
        saved ? saved->first : plan_opener(play->plan, deal->seed, deal->number, deal->number - 1);
    deal->set = saved ? saved->set : 0;
    if (!session_begin(play->session, deal))
        return turns_stop(play);
    if (saved && !session_follow_all(play->session, saved, play->problems))
        return GG_FAILED;
    if (!saved && play->plan->from &&
        !session_play_opening(play->session, play->plan->from, play->problems))
        return GG_FAILED;
    session_identify(play->session, play->identities);
    play->presenter.viewer = identities_lone_person(play->identities, play->plan->game.seats);
    play->presenter.is_alone = play->people == 1;
    play->presenter.stale = true;
    scores_update(play);
    announce_game(play);
    bool was_over = saved && session_mover(play->session) == GG_NOBODY;
    play->saving.recording.is_done = was_over && play->save->recording.is_done;
    play->saving.recording.is_in_history = was_over && play->save->recording.is_in_history;
    play->save = NULL;
    saving_update(&play->saving);
    return 0;
}

static int play_game(struct play *play)
{
    int stop = begin_game(play);
    if (stop < 0)
        return stop;
    stop = turns_play(play);
    const struct result *result = session_result(play->session);
    if (result->end != END_UNFINISHED) {
        presenter_withdraw_rules(&play->presenter);
        presenter_tell_result(&play->presenter);
        saving_add_to_history(&play->saving, play->identities);
    }
    bool shown = play->display->flush(play->display);
    session_explain_forfeit(play->session, play->problems);
    print_problems(play->problems);
    /* A save's score leaves out the game in hand, so that is counted last. */
    bool recorded = saving_record_game(&play->saving, play->problems);
    if (result->end != END_UNFINISHED) {
        series_count(&play->series, result);
        series_count(&play->total, result);
    }
    return recorded && shown ? stop : GG_FAILED;
}

/* Asks a question that may also be answered with a wish for the review. */
static int ask_after_game(struct play *play, int (*ask)(struct presenter *, struct problems *))
{
    for (;;) {
        int answer = ask(&play->presenter, play->problems);
        if (answer != ANSWER_REVIEW)
            return answer;
        if (!own_review_show(play))
            return GG_FAILED;
    }
}

static int pause_between_games(struct play *play)
{
    enum { PACES = 5 };
    struct display *display = play->display;
    if (display->redraws && play->people > 0)
        return ask_after_game(play, question_next_game);
    for (int i = 0; i < PACES; i++)
        if (!display->pace(display, true))
            return GG_QUIT;
    return 0;
}

static int play_series(struct play *play)
{
    int seats = play->plan->game.seats;
    /* Alone, nobody can catch the leader. */
    play->series = (struct series){.best_of = seats > 1 ? play->plan->best_of : 1, seats};
    play->total.seats = seats;
    if (play->save)
        play->total = play->series = play->save->series;
    for (;;) {
        int stop = play_game(play);
        if (stop < 0)
            return stop;
        scores_tell_after_game(play);
        if (series_is_over(&play->series))
            break;
        stop = pause_between_games(play);
        if (stop < 0)
            return stop;
    }
    saving_finish(&play->saving);
    return 0;
}

static int offer_rematch(struct play *play)
{
    int again = play->people > 0 ? ask_after_game(play, question_again) : 0;
    if (again < 0)
        return again;
    return again ? 0 : GG_QUIT;
}

static int play_all(struct play *play)
{
    presenter_offer_rules(&play->presenter);
    if (play->people > 0 && !play->display->redraws)
        presenter_say(&play->presenter, _("Type help at any time to see what else you can type."));
    presenter_say(&play->presenter, "\n");
    int stop = take_seats(play);
    while (stop == 0) {
        stop = play_series(play);
        if (stop == 0)
            stop = offer_rematch(play);
    }
    return stop;
}

/* `record_path` is where a later run would find the record file. */
static void set_up(struct play *play, const char *title, const char *record_path)
{
    play->session = session_open(&play->plan->game);
    play->presenter = (struct presenter){play->display, play->session, title, GG_NOBODY};
    play->people = lineup_count_with(play->lineup, GG_TRAIT_PERSON);
    play->saving = (struct saving){
        .session = play->session,
        .presenter = &play->presenter,
        .plan = play->plan,
        .series = &play->series,
        .autosave = play->autosave,
        .record_file = play->record_file,
        .log = &play->lineup->services.log,
        .recording.path = record_path,
        .run = play->run,
        .has_person = play->people > 0,
        .keeps_history =
            play->installation->keeps_history && play->people > 0 && play->display->interactive,
        .automatic = play->autosave->path || (play->people > 0 && play->display->interactive),
        .saved = play->autosave->path != NULL,
    };
    for (int i = 0; i < play->lineup->count; i++)
        console_attach(&play->consoles[i], &play->lineup->players[i], &play->presenter,
                       &play->saving);
}

enum status play_run(struct play *play)
{
    const char *name = play->plan->name;
    const char *title = play->display->redraws
                            ? title_of_rules(&play->pool, play->installation, name,
                                             play->plan->game.plugin->name, NULL)
                            : name;
    char *record_path = record_file_full_path(play->record_file);
    set_up(play, title, record_path);
    int stop = play_all(play);
    /* What only one of the people may see must not stay on the terminal. */
    if (play->people > 1 && play->presenter.viewer != GG_NOBODY &&
        session_mover(play->session) != GG_NOBODY && play->display->interactive)
        play->display->hide(play->display);
    if (stop == GG_QUIT)
        saving_tell_how_to_resume(&play->saving);
    bool shown = stop == GG_FAILED || play->display->flush(play->display);
    for (int i = 0; i < play->lineup->count; i++)
        play->lineup->players[i].console = NULL;
    saving_free(&play->saving);
    presenter_free(&play->presenter);
    session_close(play->session);
    free(record_path);
    pool_free(&play->pool);
    return stop == GG_FAILED || !shown ? STATUS_FAILED : STATUS_DONE;
}

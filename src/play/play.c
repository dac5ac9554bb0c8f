#include "play/play.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "display/print_problems.h"
#include "play/questions.h"
#include "play/turns.h"

#include <stdlib.h>

/* The functions here return 0 to go on, or GG_QUIT or GG_FAILED to stop. */

static int lone_person(const struct play *play)
{
    for (int seat = 0; play->people == 1 && seat < play->plan->game.seats; seat++)
        if (player_is_person(play->deal.players[seat]))
            return seat;
    return GG_NOBODY;
}

static int take_seats(struct play *play)
{
    const struct player **players = play->deal.players;
    int seats = play->plan->game.seats;
    for (int seat = 0; seat < seats; seat++)
        players[seat] = &play->lineup->players[seat];
    int person = lone_person(play);
    if (play->plan->choose && person != GG_NOBODY && seats > 1) {
        int wanted = question_seat(&play->presenter, play->problems);
        if (wanted < 0)
            return wanted;
        players[person] = players[wanted];
        players[wanted] = &play->lineup->players[person];
    }
    return 0;
}

static void describe_wins(const struct play *play, struct gg_text *text)
{
    for (int seat = 0; seat < play->series.seats; seat++)
        gg_say(text, "%s%s: %d", seat ? ", " : "", session_name(play->session, seat),
               play->series.wins[seat]);
}

static void update_score(struct play *play)
{
    struct gg_text *score = &play->presenter.score;
    *score = (struct gg_text){0};
    if (play->series.best_of > 1) {
        gg_say(score, _("Best of %d"), play->series.best_of);
        gg_say(score, " - ");
        describe_wins(play, score);
    }
}

static void tell_wins(struct play *play)
{
    struct gg_text wins = {0};
    describe_wins(play, &wins);
    presenter_say(&play->presenter, _("Games won - %s"), wins.data);
}

static void announce_game(struct play *play)
{
    const struct series *series = &play->series;
    struct presenter *presenter = &play->presenter;
    if (series->best_of > 1)
        presenter_say(presenter, _("Game %d, best of %d."), series->played + 1, series->best_of);
    if (play->save && series->played > 0)
        tell_wins(play);
    if (session_length(play->session) > 0)
        presenter_tell_move(presenter);
    else if (play->plan->first < 0 && series->seats > 1)
        presenter_say(presenter, _("%s goes first."),
                      session_name(play->session, play->deal.first));
}

static int begin_game(struct play *play)
{
    struct deal *deal = &play->deal;
    const struct record *saved = play->save ? &play->save->record : NULL;
    deal->number = saved ? saved->number : deal->number + 1;
    deal->first =
        saved ? saved->first : plan_opener(play->plan, deal->seed, deal->number, deal->number - 1);
    if (!session_begin(play->session, deal))
        return turns_stop(play);
    if (saved && !session_follow_all(play->session, saved, play->problems))
        return GG_FAILED;
    play->presenter.viewer = lone_person(play);
    play->presenter.stale = true;
    update_score(play);
    announce_game(play);
    play->saving.recording.is_done =
        saved && play->save->recording.is_done && session_mover(play->session) == GG_NOBODY;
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
    if (result->end != END_UNFINISHED)
        presenter_tell_result(&play->presenter);
    bool shown = play->display->flush(play->display);
    session_explain_forfeit(play->session, play->problems);
    print_problems(play->problems);
    /* A save's score leaves out the game in hand, so that is counted last. */
    bool recorded = saving_record_game(&play->saving, play->problems);
    if (result->end != END_UNFINISHED)
        series_count(&play->series, result);
    return recorded && shown ? stop : GG_FAILED;
}

static void tell_series(struct play *play)
{
    const struct series *series = &play->series;
    struct presenter *presenter = &play->presenter;
    update_score(play);
    tell_wins(play);
    if (!series_is_over(series))
        presenter_say(presenter, "\n");
    else if (series_leader(series) == GG_NOBODY)
        presenter_say(presenter, _("The series is a draw."));
    else
        presenter_say(presenter, _("%s wins the series!"),
                      session_name(play->session, series_leader(series)));
}

static int pause_between_games(struct play *play)
{
    enum { PACES = 5 };
    struct display *display = play->display;
    if (display->redraws && play->people > 0)
        return question_ready(&play->presenter, _("Press Enter for the next game."),
                              play->problems);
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
    if (play->save)
        play->series = play->save->series;
    for (;;) {
        int stop = play_game(play);
        if (stop < 0)
            return stop;
        if (play->series.best_of > 1)
            tell_series(play);
        if (series_is_over(&play->series))
            break;
        stop = pause_between_games(play);
        if (stop < 0)
            return stop;
    }
    saving_finish(&play->saving);
    return 0;
}

static int play_all(struct play *play)
{
    presenter_show_rules(&play->presenter, SHOW_CHANGE);
    if (play->people > 0 && !play->display->redraws)
        presenter_say(&play->presenter, _("Type help at any time to see what else you can type."));
    presenter_say(&play->presenter, "\n");
    int stop = take_seats(play);
    while (stop == 0) {
        stop = play_series(play);
        if (stop == 0 && (play->people == 0 || !question_again(&play->presenter)))
            stop = GG_QUIT;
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
        .automatic = play->autosave->path || (play->people > 0 && play->display->interactive),
        .saved = play->autosave->path != NULL,
    };
    for (int i = 0; i < play->lineup->count; i++)
        console_attach(&play->consoles[i], &play->lineup->players[i], &play->presenter,
                       &play->saving);
}

enum status play_run(struct play *play)
{
    char *title = unicode_harmless(play->plan->name);
    char *record_path = record_file_full_path(play->record_file);
    set_up(play, title, record_path);
    int stop = play_all(play);
    if (stop == GG_QUIT)
        saving_tell_how_to_resume(&play->saving);
    bool shown = stop == GG_FAILED || play->display->flush(play->display);
    for (int i = 0; i < play->lineup->count; i++)
        play->lineup->players[i].console = NULL;
    presenter_free(&play->presenter);
    session_close(play->session);
    free(record_path);
    free(title);
    return stop == GG_FAILED || !shown ? STATUS_FAILED : STATUS_DONE;
}

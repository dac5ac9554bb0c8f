#include "sitting/sitting.h"

#include "base/i18n.h"
#include "base/unicode.h"
#include "records/verify.h"
#include "sitting/console.h"
#include "sitting/questions.h"
#include "sitting/turns.h"

#include <string.h>

/* The functions here return 0 to go on, or GG_QUIT or GG_FAILED to stop. */

static int lone_person(const struct sitting *sitting)
{
    for (int seat = 0; sitting->people == 1 && seat < sitting->plan->game.seats; seat++)
        if (player_is_person(sitting->deal.players[seat]))
            return seat;
    return GG_NOBODY;
}

static int take_seats(struct sitting *sitting)
{
    const struct player **players = sitting->deal.players;
    int seats = sitting->plan->game.seats;
    for (int seat = 0; seat < seats; seat++)
        players[seat] = &sitting->lineup->players[seat];
    int person = lone_person(sitting);
    if (sitting->plan->choose && person != GG_NOBODY && seats > 1) {
        int wanted = question_seat(&sitting->stage);
        if (wanted < 0)
            return wanted;
        players[person] = players[wanted];
        players[wanted] = &sitting->lineup->players[person];
    }
    stage_name_seats(&sitting->stage, players);
    return 0;
}

static void describe_wins(const struct sitting *sitting, struct gg_text *text)
{
    for (int seat = 0; seat < sitting->series.seats; seat++)
        gg_say(text, "%s%s: %d", seat ? ", " : "", sitting->stage.names[seat],
               sitting->series.wins[seat]);
}

/* The scene points at this text, so it changes with the next paint. */
static void post_score(struct sitting *sitting)
{
    struct gg_text *score = &sitting->stage.score;
    *score = (struct gg_text){0};
    if (sitting->series.best_of > 1) {
        gg_say(score, _("Best of %d"), sitting->series.best_of);
        gg_say(score, " - ");
        describe_wins(sitting, score);
    }
}

static void tell_wins(struct sitting *sitting)
{
    struct gg_text wins = {0};
    describe_wins(sitting, &wins);
    stage_say(&sitting->stage, _("Games won - %s"), wins.data);
}

static void announce_game(struct sitting *sitting)
{
    const struct series *series = &sitting->series;
    struct stage *stage = &sitting->stage;
    if (series->best_of > 1)
        stage_say(stage, _("Game %d, best of %d."), series->played + 1, series->best_of);
    if (sitting->save && series->played > 0)
        tell_wins(sitting);
    if (sitting->referee.steps > 0)
        stage_tell_move(stage);
    else if (sitting->plan->first < 0 && series->seats > 1)
        stage_say(stage, _("%s goes first."), stage->names[sitting->referee.deal.first]);
}

static int begin_game(struct sitting *sitting)
{
    struct deal *deal = &sitting->deal;
    const struct record *saved = sitting->save ? &sitting->save->record : NULL;
    deal->number = saved ? saved->number : deal->number + 1;
    deal->first = saved ? saved->first
                        : plan_opener(sitting->plan, deal->seed, deal->number, deal->number - 1);
    if (!referee_begin(&sitting->referee, deal))
        return turns_report_failure(&sitting->stage);
    if (saved && !verify_game(&sitting->referee, saved))
        return GG_FAILED;
    sitting->stage.viewer = lone_person(sitting);
    sitting->stage.stale = true;
    post_score(sitting);
    announce_game(sitting);
    sitting->keeper.recording.is_done =
        saved && sitting->save->recording.is_done && sitting->referee.mover == GG_NOBODY;
    sitting->save = NULL;
    keeper_keep_up(&sitting->keeper);
    return 0;
}

static int play_game(struct sitting *sitting)
{
    const struct deal *deal = &sitting->deal;
    struct referee *referee = &sitting->referee;
    int stop = begin_game(sitting);
    if (stop < 0)
        return stop;
    stop = turns_play(&sitting->stage, &sitting->keeper, sitting->people);
    if (referee->result.end != END_UNFINISHED)
        stage_tell_result(&sitting->stage);
    bool shown = sitting->display->flush(sitting->display);
    if (referee->result.end == END_FORFEIT && strchr(referee->why.data, '\n'))
        complain_for(deal->players[referee->speaker]->name, referee->why.data);
    /* A save's score leaves out the game in hand, so that is counted last. */
    bool recorded = keeper_record(&sitting->keeper);
    if (referee->result.end != END_UNFINISHED)
        series_count(&sitting->series, &referee->result);
    return recorded && shown ? stop : GG_FAILED;
}

static void tell_series(struct sitting *sitting)
{
    const struct series *series = &sitting->series;
    struct stage *stage = &sitting->stage;
    post_score(sitting);
    tell_wins(sitting);
    if (!series_is_over(series))
        stage_say(stage, "\n");
    else if (series_leader(series) == GG_NOBODY)
        stage_say(stage, _("The series is a draw."));
    else
        stage_say(stage, _("%s wins the series!"), stage->names[series_leader(series)]);
}

static int pause_between_games(struct sitting *sitting)
{
    enum { PACES = 5 };
    struct display *display = sitting->display;
    if (display->redraws && sitting->people > 0)
        return question_ready(&sitting->stage, _("Press Enter for the next game."));
    for (int i = 0; i < PACES; i++)
        if (!display->pace(display, true))
            return GG_QUIT;
    return 0;
}

static int play_series(struct sitting *sitting)
{
    int seats = sitting->plan->game.seats;
    /* Alone, nobody can catch the leader. */
    sitting->series = (struct series){.best_of = seats > 1 ? sitting->plan->best_of : 1, seats};
    if (sitting->save)
        sitting->series = sitting->save->series;
    for (;;) {
        int stop = play_game(sitting);
        if (stop < 0)
            return stop;
        if (sitting->series.best_of > 1)
            tell_series(sitting);
        if (series_is_over(&sitting->series))
            break;
        stop = pause_between_games(sitting);
        if (stop < 0)
            return stop;
    }
    keeper_forget(&sitting->keeper);
    return 0;
}

static int play_all(struct sitting *sitting)
{
    stage_show_rules(&sitting->stage, SHOW_CHANGE);
    if (sitting->people > 0 && !sitting->display->redraws)
        stage_say(&sitting->stage, _("Type help at any time to see what else you can type."));
    stage_say(&sitting->stage, "\n");
    int stop = take_seats(sitting);
    while (stop == 0) {
        stop = play_series(sitting);
        if (stop == 0 && (sitting->people == 0 || !question_again(&sitting->stage)))
            stop = GG_QUIT;
    }
    return stop;
}

enum status sitting_run(struct sitting *sitting)
{
    referee_init(&sitting->referee, &sitting->plan->game, true);
    stage_init(&sitting->stage, sitting->display, &sitting->referee);
    struct console console = console_make(&sitting->stage, &sitting->keeper);
    sitting->lineup->services.console = &console.service;
    sitting->people = lineup_count_with(sitting->lineup, GG_TRAIT_PERSON);
    sitting->stage.title = pool_keep(&sitting->stage.pool, unicode_harmless(sitting->plan->name));
    sitting->keeper = (struct keeper){
        .stage = &sitting->stage,
        .plan = sitting->plan,
        .series = &sitting->series,
        .autosave = sitting->autosave,
        .journal = sitting->journal,
        .log = &sitting->lineup->services.log,
        .recording.path = pool_keep(&sitting->stage.pool, journal_full_path(sitting->journal)),
        .run = sitting->run,
        .automatic =
            sitting->autosave->path || (sitting->people > 0 && sitting->display->interactive),
        .saved = sitting->autosave->path != NULL,
    };
    int stop = play_all(sitting);
    if (stop == GG_QUIT)
        keeper_tell_of_save(&sitting->keeper);
    bool shown = stop == GG_FAILED || sitting->display->flush(sitting->display);
    sitting->lineup->services.console = NULL;
    stage_free(&sitting->stage);
    referee_free(&sitting->referee);
    return stop == GG_FAILED || !shown ? STATUS_FAILED : STATUS_DONE;
}

#include "sitting/sitting.h"

#include "base/i18n.h"
#include "records/encode.h"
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

static bool write_record(const struct sitting *sitting)
{
    if (!sitting->journal->path)
        return true;
    struct buffer line = {0};
    json_add_line(&line, record_encode(&sitting->referee, sitting->run));
    bool written = journal_write(sitting->journal, line.data, line.length);
    buffer_free(&line);
    return written;
}

static void announce_game(struct sitting *sitting)
{
    const struct series *series = &sitting->series;
    struct stage *stage = &sitting->stage;
    if (series->best_of > 1)
        stage_say(stage, _("Game %d, best of %d."), series->played + 1, series->best_of);
    if (sitting->plan->first < 0 && series->seats > 1)
        stage_say(stage, _("%s goes first."), stage->names[sitting->referee.mover]);
}

static int play_game(struct sitting *sitting)
{
    struct deal *deal = &sitting->deal;
    struct referee *referee = &sitting->referee;
    deal->number++;
    deal->first = plan_opener(sitting->plan, deal->seed, deal->number, deal->number - 1);
    if (!referee_begin(referee, deal))
        return turns_report_failure(&sitting->stage);
    sitting->stage.viewer = lone_person(sitting);
    sitting->stage.stale = true;
    announce_game(sitting);
    int stop = turns_play(&sitting->stage, sitting->people);
    if (referee->result.end != END_UNFINISHED) {
        stage_tell_result(&sitting->stage);
        series_count(&sitting->series, &referee->result);
    }
    bool shown = sitting->display->flush(sitting->display);
    if (referee->result.end == END_FORFEIT && strchr(referee->why.data, '\n'))
        complain_for(deal->players[referee->speaker]->name, referee->why.data);
    return write_record(sitting) && shown ? stop : GG_FAILED;
}

static void tell_series(struct sitting *sitting)
{
    const struct series *series = &sitting->series;
    struct stage *stage = &sitting->stage;
    struct gg_text score = {0};
    for (int seat = 0; seat < series->seats; seat++)
        gg_say(&score, "%s%s: %d", seat ? ", " : "", stage->names[seat], series->wins[seat]);
    stage_say(stage, _("Games won so far - %s"), score.data);
    if (!series_is_over(series))
        stage_say(stage, "\n");
    else if (series_leader(series) == GG_NOBODY)
        stage_say(stage, _("The series is a draw."));
    else
        stage_say(stage, _("%s wins the series!"), stage->names[series_leader(series)]);
}

static int play_series(struct sitting *sitting)
{
    int seats = sitting->plan->game.seats;
    /* Alone, nobody can catch the leader. */
    sitting->series = (struct series){.best_of = seats > 1 ? sitting->plan->best_of : 1, seats};
    while (!series_is_over(&sitting->series)) {
        int stop = play_game(sitting);
        if (stop < 0)
            return stop;
        if (sitting->series.best_of > 1)
            tell_series(sitting);
    }
    return 0;
}

static int play_all(struct sitting *sitting)
{
    stage_show_rules(&sitting->stage);
    if (sitting->people > 0)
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
    sitting->lineup->services.console = &sitting->stage.console;
    sitting->people = lineup_count_with(sitting->lineup, GG_TRAIT_PERSON);
    int stop = play_all(sitting);
    bool shown = sitting->display->flush(sitting->display);
    sitting->lineup->services.console = NULL;
    stage_free(&sitting->stage);
    referee_free(&sitting->referee);
    return stop == GG_FAILED || !shown ? STATUS_FAILED : STATUS_DONE;
}

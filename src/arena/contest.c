#include "arena/contest.h"

#include "arena/dispatch.h"
#include "arena/progress.h"
#include "base/i18n.h"

#include <stdlib.h>

enum { FORFEITS_SHOWN = 3 }; /* for each player */

struct scorer {
    const struct contest *contest;
    struct crew crew;
    struct progress progress;
    struct buffer records; /* not yet written */
    bool satisfied;        /* no later game is wanted */
    enum contest_end end;
    bool named_as_broken[MAX_PLAYERS_A_RUN];
    uint8_t forfeits_shown[MAX_PLAYERS_A_RUN];
};

static bool is_decided(const struct contest *contest)
{
    return contest->sprt &&
           sprt_verdict(contest->sprt, tally_score(contest->tally, 0, 1)) != VERDICT_OPEN;
}

static const char *name_of(const struct scorer *scorer, int player)
{
    return scorer->contest->work.lineup->players[player].name;
}

static void show_forfeit(struct scorer *scorer, const struct report *report)
{
    const struct result *result = &report->game.result;
    int player = report->game.players[result->quitter];
    if (scorer->forfeits_shown[player] == FORFEITS_SHOWN)
        return;
    progress_hide(&scorer->progress);
    char *text = formatted(_("forfeits game %ju (%s): %s"), (uintmax_t)report->number,
                           forfeit_word(result->answer), report_text(report));
    complain_for(name_of(scorer, player), text);
    free(text);
    if (++scorer->forfeits_shown[player] == FORFEITS_SHOWN)
        complain_further(_("Its further forfeits are counted and recorded, but not shown."));
}

/* Returns whether the run goes on. */
static bool hear_of_trouble(struct scorer *scorer, const struct report *report)
{
    bool goes_on = report->kind == REPORT_BROKEN && scorer->contest->is_tournament;
    scorer->end = CONTEST_FLAWED;
    if (!scorer->named_as_broken[report->player]) {
        progress_hide(&scorer->progress);
        complain_for(name_of(scorer, report->player), report_text(report));
        if (goes_on)
            complain_further(_("The tournament goes on without its games."));
    }
    scorer->named_as_broken[report->player] = true;
    return goes_on;
}

static void count_game(struct scorer *scorer, const struct report *report)
{
    tally_add(scorer->contest->tally, &report->game, report->times);
    buffer_add_bytes(&scorer->records, report_record(report), report->record_size);
    if (report_text(report))
        show_forfeit(scorer, report);
}

/* Returns whether the next report is wanted. */
static bool take_report(void *context, const struct report *report)
{
    struct scorer *scorer = context;
    if (report->kind == REPORT_GAME) {
        count_game(scorer, report);
        scorer->satisfied |= is_decided(scorer->contest);
    } else if (report->kind != REPORT_SKIPPED) {
        scorer->satisfied |= !hear_of_trouble(scorer, report);
    }
    return !scorer->satisfied;
}

static void hear_report(void *context, const struct report *report)
{
    struct scorer *scorer = context;
    if (scorer->contest->work.ordered && report->number > 0)
        queue_add(&scorer->contest->waiting->queue, report);
    else if (!scorer->satisfied || report->kind == REPORT_GAME)
        take_report(scorer, report);
}

static void write_records(struct scorer *scorer)
{
    const struct journal *journal = scorer->contest->journal;
    if (journal->is_stdout)
        progress_hide(&scorer->progress);
    if (!journal_write(journal, scorer->records.data, scorer->records.length))
        scorer->end = CONTEST_UNSOUND;
    buffer_truncate(&scorer->records, 0);
}

static bool catch_up(void *context)
{
    struct scorer *scorer = context;
    struct waiting *waiting = scorer->contest->waiting;
    if (scorer->satisfied || scorer->end == CONTEST_UNSOUND)
        return false;
    queue_release(&waiting->queue, take_report, scorer);
    scorer->crew.noticeboard->limit = queue_limit(&waiting->queue);
    write_records(scorer);
    if (scorer->end == CONTEST_UNSOUND)
        return false;
    waiting_keep_up(waiting);
    progress_show(&scorer->progress, scorer->contest->tally->games);
    return !scorer->satisfied;
}

/* The games that these were waiting for will not come, so they are recorded after a gap. A
   sequential test does not count them, since they are the quick ones. */
static void record_waiting_games(struct scorer *scorer)
{
    const struct contest *contest = scorer->contest;
    struct queue *queue = &contest->waiting->queue;
    if (is_decided(contest) || !waiting_is_worth_keeping(contest->waiting))
        queue_drop_fresh(queue);
    waiting_store(contest->waiting);
    for (size_t i = 0; i < queue->count; i++) {
        const struct report *report = queue->reports[i];
        if (report->kind == REPORT_GAME && !contest->sprt)
            count_game(scorer, report);
        else
            buffer_add_bytes(&scorer->records, report_record(report), report->record_size);
    }
    write_records(scorer);
}

static enum dispatch_end play_all(struct scorer *scorer)
{
    const struct work *work = &scorer->contest->work;
    struct receiver receiver = {hear_report, catch_up, scorer};
    if (!crew_start(&scorer->crew, work, scorer->contest->jobs))
        return DISPATCH_FAILED;
    enum dispatch_end end = DISPATCH_DONE;
    if (scorer->contest->is_tournament)
        end = dispatch(&scorer->crew, work, TASK_TRY_PLAYERS, &receiver);
    return end == DISPATCH_DONE ? dispatch(&scorer->crew, work, TASK_PLAY_GAMES, &receiver) : end;
}

enum contest_end contest_play(const struct contest *contest)
{
    struct scorer scorer = {contest,
                            .progress = progress_start(contest->tally->games, contest->work.count)};
    enum dispatch_end end = is_decided(contest) ? DISPATCH_DONE : play_all(&scorer);
    progress_hide(&scorer.progress);
    if (scorer.end != CONTEST_UNSOUND)
        record_waiting_games(&scorer);
    bool ended_well = crew_stop(&scorer.crew, &contest->work);
    buffer_free(&scorer.records);
    bool flawed = end == DISPATCH_FAILED || !ended_well;
    return flawed && scorer.end == CONTEST_DONE ? CONTEST_FLAWED : scorer.end;
}

#include "arena/contest.h"

#include "arena/dispatch.h"
#include "arena/progress.h"
#include "base/i18n.h"

#include <stdlib.h>

enum { FORFEITS_SHOWN = 3 }; /* for each player */

struct scorer {
    const struct contest *contest;
    struct progress progress;
    struct buffer records; /* not yet written */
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

static void show_forfeit(struct scorer *scorer, const struct report *report, const char *why)
{
    const struct result *result = &report->game.result;
    int player = report->game.players[result->quitter];
    if (scorer->forfeits_shown[player] == FORFEITS_SHOWN)
        return;
    progress_hide(&scorer->progress);
    char *text = formatted(_("forfeits game %ju (%s): %s"), (uintmax_t)report->number,
                           forfeit_word(result->answer), why);
    complain_for(name_of(scorer, player), text);
    free(text);
    if (++scorer->forfeits_shown[player] == FORFEITS_SHOWN)
        complain_further(_("Its further forfeits are counted and recorded, but not shown."));
}

static bool hear_of_trouble(struct scorer *scorer, const struct report *report, const char *why)
{
    bool goes_on = report->kind == REPORT_BROKEN && scorer->contest->is_tournament;
    scorer->end = CONTEST_FLAWED;
    if (!scorer->named_as_broken[report->player]) {
        progress_hide(&scorer->progress);
        complain_for(name_of(scorer, report->player), why);
        if (goes_on)
            complain_further(_("The tournament goes on without its games."));
    }
    scorer->named_as_broken[report->player] = true;
    return goes_on;
}

static bool hear_report(void *context, const struct report *report, const char *record,
                        const char *text)
{
    struct scorer *scorer = context;
    if (report->kind != REPORT_GAME)
        return hear_of_trouble(scorer, report, text);
    tally_add(scorer->contest->tally, &report->game, report->times);
    if (record)
        buffer_add_bytes(&scorer->records, record, report->record_size);
    if (text)
        show_forfeit(scorer, report, text);
    return !is_decided(scorer->contest);
}

static bool catch_up(void *context)
{
    struct scorer *scorer = context;
    const struct journal *journal = scorer->contest->journal;
    if (journal_is_stdout(journal->path))
        progress_hide(&scorer->progress);
    if (!journal_write(journal, scorer->records.data, scorer->records.length))
        scorer->end = CONTEST_UNSOUND;
    buffer_truncate(&scorer->records, 0);
    progress_show(&scorer->progress, scorer->contest->tally->games);
    return scorer->end != CONTEST_UNSOUND;
}

static enum dispatch_end play_all(struct scorer *scorer, struct crew *crew)
{
    const struct contest *contest = scorer->contest;
    const struct work *work = &contest->work;
    struct receiver receiver = {hear_report, catch_up, scorer};
    enum dispatch_end end = DISPATCH_DONE;
    if (contest->is_tournament)
        end =
            dispatch(crew, work, (struct batch){0, (uint64_t)work->lineup->count, true}, &receiver);
    if (end == DISPATCH_DONE)
        end = dispatch(crew, work, (struct batch){0, work->count, false}, &receiver);
    return end;
}

enum contest_end contest_play(const struct contest *contest)
{
    if (is_decided(contest))
        return CONTEST_DONE;
    struct scorer scorer = {contest, progress_start(contest->tally->games, contest->work.count)};
    struct crew crew;
    enum dispatch_end end = DISPATCH_FAILED;
    if (crew_start(&crew, &contest->work, contest->jobs))
        end = play_all(&scorer, &crew);
    progress_hide(&scorer.progress);
    bool ended_well = crew_stop(&crew, &contest->work, end != DISPATCH_DONE);
    buffer_free(&scorer.records);
    bool flawed = end == DISPATCH_FAILED || !ended_well;
    return flawed && scorer.end == CONTEST_DONE ? CONTEST_FLAWED : scorer.end;
}

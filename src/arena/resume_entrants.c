#include "arena/resume_entrants.h"

#include "arena/past.h"
#include "arena/run_mismatch.h"
#include "base/i18n.h"
#include "base/json.h"

struct reading {
    struct past past;
    struct versions versions;
    struct buffer late; /* games that were waiting, and are not in the record file */
};

static enum visit note_versions(const struct record *record, void *context,
                                struct problems *problems)
{
    struct reading *reading = context;
    const struct schedule *schedule = reading->past.contest->work.schedule;
    if (!record->contest.is_there || record->contest.id != schedule->id ||
        record->result.end == END_UNFINISHED)
        return mismatch_refuse(schedule, record, problems);
    versions_add(&reading->versions, record);
    return VISIT_NEXT;
}

/* The tally is full with the line-up, so it takes no other name. */
static bool still_counts(const struct contest *contest, const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++) {
        int player = tally_player(contest->tally, record->players[seat]);
        if (player < 0 ||
            contest->work.schedule->versions[player].id != record->contest.versions[seat].id)
            return false;
    }
    return true;
}

static enum visit enter(const struct record *record, void *context, struct problems *problems)
{
    struct reading *reading = context;
    const struct past *past = &reading->past;
    if (!still_counts(past->contest, record) ||
        (past->are_waiting && seen_games_has(past->seen, record->run, record->number)) ||
        !seen_games_add(past->seen, record, problems))
        return VISIT_NEXT;
    struct game_summary game;
    if (!tally_summarize(past->contest->tally, record, &game, problems))
        return VISIT_FAILED;
    tally_add(past->contest->tally, &game, 1);
    if (past->are_waiting)
        json_add_line(&reading->late, json_incref(record->json));
    return VISIT_NEXT;
}

static void tell_changes(const struct contest *contest, struct versions *before)
{
    const struct schedule *schedule = contest->work.schedule;
    struct words names = versions_names(before);
    for (int i = 0; i < names.count; i++) {
        int player = tally_player(contest->tally, names.items[i]);
        if (player < 0)
            add_warning(contest->problems,
                        _("%s has gone, but still counts in \"report\"; see gridgames-contest(6)"),
                        names.items[i]);
        else if (!versions_has(before, schedule->id, names.items[i], schedule->versions[player].id))
            add_warning(contest->problems, _("%s has changed, so its games are played again"),
                        names.items[i]);
    }
}

enum status resume_entrants(const struct contest *contest, struct seen_games *seen)
{
    const struct record_file *file = contest->record_file;
    struct reading reading = {{contest, seen}};
    struct buffer waiting = {0};
    enum status status = waiting_read(contest->waiting, file, &waiting)
                             ? past_read(&reading.past, &waiting, note_versions)
                             : STATUS_FAILED;
    if (status == STATUS_DONE) {
        schedule_settle_versions(contest->work.schedule, &reading.versions);
        tell_changes(contest, &reading.versions);
        status = past_read(&reading.past, &waiting, enter);
    }
    if (status == STATUS_DONE &&
        !(record_file_mend(file, contest->problems) &&
          record_file_write(file, reading.late.data, reading.late.length, contest->problems)))
        status = STATUS_FAILED;
    buffer_free(&waiting);
    buffer_free(&reading.late);
    versions_free(&reading.versions);
    return status;
}

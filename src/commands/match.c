/* gridgames match and gridgames tournament. */
#include "arena/bot_files.h"
#include "arena/resume.h"
#include "arena/run.h"
#include "arena/sandbox/launcher.h"
#include "base/i18n.h"
#include "base/signals.h"
#include "commands/bot_flags.h"
#include "commands/commands.h"
#include "commands/match_flags.h"
#include "commands/output_files.h"
#include "commands/terminal.h"
#include "display/print_problems.h"
#include "reports/record_totals.h"

static bool check_lineup(const struct lineup *lineup, const struct match_flags *flags,
                         struct problems *problems)
{
    for (int i = 0; i < lineup->count; i++)
        if (player_is_person(&lineup->players[i]))
            return add_error(problems,
                             _("%s is a person, and no boards are shown here; use \"play\""),
                             lineup->players[i].name);
    if (flags->jobs > 1 && (lineup->traits & TRAITS_USING_STDIN))
        return add_error(problems,
                         _("a player on standard input plays one game at a time; leave out -j"));
    return !flags->has_sprt || (lineup->count == 2 && lineup->services.game->seats == 2) ||
           add_error(problems, _("--sprt needs two players who meet each other"));
}

/* Frees the standings. */
static void print_standings(struct standings standings, const struct match_flags *flags, FILE *out,
                            struct problems *problems)
{
    print_problems(problems);
    flags->print(&standings, out);
    standings_free(&standings);
}

static void print_tally(const struct run *run, const struct match_flags *flags, FILE *out)
{
    tally_close(run->tally);
    struct standings standings = {run->tally, &flags->seed, run->sprt, flags->shards > 1,
                                  flags->has_entrants};
    standings_compute(&standings, run->problems);
    print_standings(standings, flags, out, run->problems);
}

/* Prints the standings from the record file, just as `report` would. That is for a contest that was
   played only in part: its tally has players without games, and lacks the provisional games that
   were not tried again. */
static bool print_report(const struct match_flags *flags, FILE *out, struct problems *problems)
{
    struct record_totals totals = {0};
    const char *path = flags->record_path;
    bool is_read = record_totals_read(&totals, (struct strings){1, &path}, problems);
    if (is_read)
        print_standings(record_totals_standings(&totals, problems), flags, out, problems);
    record_totals_free(&totals);
    return is_read;
}

/* Returns whether the run was interrupted. */
static bool warn_if_interrupted(const struct run *run, const struct match_flags *flags)
{
    if (signals_interrupted() && record_file_is_file(run->record_file))
        add_warning(run->problems,
                    flags->has_entrants
                        ? _("interrupted; the same command plays the games that are left")
                        : _("interrupted; --resume plays the games that are left"));
    return signals_interrupted();
}

static void warn_of_change(const char *name, const char *written_data, struct problems *problems)
{
    if (written_data)
        add_warning(problems,
                    _("%s was written during the run; unless %s did that itself, its games may be "
                      "of two versions"),
                    written_data, name);
    else
        add_warning(problems,
                    _("%s has changed during the run, so its games may be of two versions"), name);
}

/* Returns whether the run will start again. */
static bool note_changes(const struct run *run, const struct match_flags *flags, bool is_complete)
{
    const struct lineup *lineup = run->work.lineup;
    const struct entrants *entrants = run->work.schedule->plan->entrants;
    bool has_changed = entrants && entrants_have_moved(entrants);
    bool can_start_again =
        is_complete && flags->starts_again && !(lineup->traits & TRAITS_USING_STDIN);
    for (int i = 0; i < lineup->count; i++) {
        bool is_found = bot_changes_found(run->work.changes, i);
        const char *data = is_found ? NULL : bot_changes_written_data(run->work.changes, i);
        has_changed |= is_found || data;
        if ((is_found || data) && !can_start_again)
            warn_of_change(lineup->players[i].name, data, run->problems);
    }
    if (!has_changed || !can_start_again)
        return false;
    add_warning(run->problems, _("the players have changed during the run, so it starts again"));
    return *flags->starts_again = true;
}

static enum status play_and_print(const struct run *run, const struct match_flags *flags,
                                  struct seen_games *seen, FILE *out)
{
    signals_catch();
    enum run_end end = run_play(run);
    if (end == RUN_UNSOUND || (end == RUN_FLAWED && run->tally->games == 0))
        return STATUS_FAILED;
    bool is_complete = !warn_if_interrupted(run, flags) && end == RUN_DONE;
    bool goes_on = flags->has_entrants && flags->resume;
    bot_files_finish(&run->work, run->record_file, run->problems);
    bool starts_again = note_changes(run, flags, is_complete);
    signals_put_off();
    seen_games_warn_of_doubles(seen, run->problems);
    if (goes_on && !resume_finish(run, seen, is_complete && !starts_again))
        return STATUS_FAILED;
    seen_games_free(seen);
    if (starts_again)
        return STATUS_DONE;
    if (!goes_on || (is_complete && flags->shards == 1))
        print_tally(run, flags, out);
    else if (!print_report(flags, out, run->problems))
        return STATUS_FAILED;
    return end == RUN_DONE ? STATUS_DONE : STATUS_FAILED;
}

static void begin_tally(struct tally *tally, const struct schedule *schedule)
{
    const struct lineup *lineup = schedule->lineup;
    tally_init(tally, lineup->count);
    tally->pairs.are_played = schedule->plan->paired && schedule->plan->game.seats == 2;
    for (int i = 0; i < lineup->count; i++) {
        const struct player_spec *spec = &schedule->plan->players[i];
        tally_describe(tally, tally_player(tally, lineup->players[i].name),
                       spec->entrant ? spec->entrant->id : NULL, spec->is_reference);
    }
}

/* Reads the games that were played before, when resuming, and then plays the rest. */
static enum status play_rest(struct run run, const struct match_flags *flags, FILE *out)
{
    struct seen_games seen = {0};
    struct waiting_games waiting;
    struct tally tally;
    waiting_init(&waiting, &run.work, run.jobs, run.record_file, run.problems);
    struct pool pool = {0};
    struct strings outputs =
        bot_files_hash(&run.work, run.record_file, flags->resume, &pool, run.problems);
    run.work.changes = bot_changes_open(run.work.schedule, outputs);
    pool_free(&pool);
    begin_tally(&tally, run.work.schedule);
    tally.pairs.are_played &= flags->number == 0;
    run.tally = &tally;
    run.waiting = &waiting;
    run.has_replaced = &(bool){false};
    run.work.done_before = &seen;
    enum status status = resume_prepare(&run, flags->resume, &seen);
    if (status == STATUS_DONE)
        status = play_and_print(&run, flags, &seen, out);
    bot_changes_close(run.work.changes);
    tally_free(&tally);
    waiting_free(&waiting);
    seen_games_free(&seen);
    return status;
}

static enum status open_files_and_play(struct run run, const struct match_flags *flags, FILE *out)
{
    struct bot_log *log = &run.work.lineup->services.log;
    struct record_file record_file = {0};
    run.record_file = &record_file;
    enum status status =
        output_files_open(&record_file, flags->record_path, log, flags->log_path, run.problems);
    if (status == STATUS_DONE)
        status = play_rest(run, flags, out);
    bool logged = bot_log_close(log, run.problems);
    return record_file_close(&record_file, run.problems) && logged ? status : STATUS_FAILED;
}

static enum status schedule_and_play(const struct plan *plan, struct lineup *lineup,
                                     const struct match_flags *flags, enum plan_kind kind,
                                     struct problems *problems)
{
    struct schedule schedule;
    FILE *out = terminal_stream(lineup, flags->record_path, problems);
    if (!out || !check_lineup(lineup, flags, problems) ||
        !schedule_make(&schedule, plan, lineup, flags->seed, flags->gauntlet, flags->games,
                       problems))
        return STATUS_USAGE;
    struct work work = {
        .schedule = &schedule,
        .lineup = lineup,
        .recording = flags->record_path != NULL,
        .with_details = flags->details && flags->record_path,
        .ordered = flags->record_path || flags->has_sprt || plan->paired,
    };
    work_take_shard(&work, flags->shard, flags->shards);
    if (flags->number > 0 &&
        (!work_take_game(&work, flags->number, problems) ||
         (flags->earlier_path && !resume_check_run(flags->earlier_path, &schedule, problems))))
        return STATUS_USAGE;
    return open_files_and_play((struct run){work, (int)flags->jobs, kind == PLAN_TOURNAMENT,
                                            flags->has_sprt ? &flags->sprt : NULL,
                                            .problems = problems},
                               flags, out);
}

static enum status plan_and_play(const struct installation *installation,
                                 const struct request *request, const struct match_flags *flags,
                                 struct problems *problems)
{
    struct plan plan;
    struct lineup lineup = {0};
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, installation, request, problems) &&
        plan_read_openings(&plan, flags->openings, flags->seed, problems)) {
        launchers_lend(&plan);
        if (lineup_open(&lineup, installation, &plan, flags->seed,
                        (struct lent_services){flags->log_path != NULL}, problems))
            status = schedule_and_play(&plan, &lineup, flags, request->kind, problems);
    }
    print_problems(problems); /* now, since a plugin may be slow to close, or crash */
    lineup_free(&lineup);
    plan_free(&plan);
    return status;
}

static enum status read_bots_and_play(const struct installation *installation,
                                      const struct arguments *arguments, struct request request,
                                      const struct match_flags *flags, struct problems *problems)
{
    struct entrants entrants = {0};
    enum status status = bot_flags_apply(arguments, &request, &entrants, problems);
    if (status == STATUS_DONE)
        status = plan_and_play(installation, &request, flags, problems);
    bot_flags_close(&request, &entrants, problems);
    return status;
}

/* If a bot changes meanwhile, a run that goes on from its file does so once more, with the new
   version. A contest without records begins afresh. */
static enum status read_and_play(const struct installation *installation,
                                 const struct arguments *arguments, enum plan_kind kind,
                                 struct problems *problems)
{
    struct match_flags flags;
    struct request request;
    if (!match_flags_read(&flags, arguments, problems) ||
        !arguments_request(arguments, kind, &request, problems))
        return STATUS_USAGE;
    if (flags.earlier_path && !arguments_value(arguments, FLAG_SEED) &&
        !resume_find_seed(flags.earlier_path, flags.has_entrants, &flags.seed, problems))
        return STATUS_FAILED;
    bool can_repeat = flags.resume || (flags.has_entrants && !flags.record_path);
    int most_starts = flags.has_entrants ? 4 : 2;
    for (int starts = 1;; starts++) {
        bool starts_again = false;
        flags.starts_again = can_repeat && starts < most_starts ? &starts_again : NULL;
        enum status status = read_bots_and_play(installation, arguments, request, &flags, problems);
        if (status != STATUS_DONE || !starts_again)
            return status;
    }
}

enum status command_match(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems)
{
    return read_and_play(installation, arguments, PLAN_MATCH, problems);
}

enum status command_tournament(const struct installation *installation,
                               const struct arguments *arguments, struct problems *problems)
{
    return read_and_play(installation, arguments, PLAN_TOURNAMENT, problems);
}

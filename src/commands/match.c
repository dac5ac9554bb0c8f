/* gridgames match and gridgames tournament. */
#include "arena/contest.h"
#include "arena/crew.h"
#include "arena/openers.h"
#include "arena/resume.h"
#include "arena/standings.h"
#include "base/i18n.h"
#include "base/signals.h"
#include "commands/commands.h"
#include "commands/outputs.h"
#include "commands/terminal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The flags of a run, checked. */
struct terms {
    uint64_t seed, games, jobs, shard, shards;
    struct sprt sprt;
    bool has_sprt, resume, gauntlet, json;
    const char *record_path, *log_path;
};

static bool read_sprt(const char *text, struct sprt *sprt)
{
    const double largest_elo = 2000;
    char *comma;
    char *end = NULL;
    sprt->elo0 = strtod(text, &comma);
    if (comma > text && *comma == ',')
        sprt->elo1 = strtod(comma + 1, &end);
    return (end && end > comma + 1 && !*end && sprt->elo0 < sprt->elo1 &&
            fmax(fabs(sprt->elo0), fabs(sprt->elo1)) <= largest_elo) ||
           complain(_("--sprt cannot be \"%s\"; it takes two Elo differences, the lower first, as "
                      "in 0,10"),
                    text);
}

static bool read_shard(const char *text, struct terms *terms)
{
    char *index = duplicate(text);
    char *slash = strchr(index, '/');
    if (slash)
        *slash = '\0';
    bool valid = slash && text_to_number(slash + 1, MAX_GAME_NUMBER, &terms->shards) &&
                 text_to_number(index, terms->shards, &terms->shard) && terms->shard > 0;
    free(index);
    return valid || complain(_("--shard cannot be \"%s\"; it takes I/N, with I from 1 to N"), text);
}

static bool can_resume(const char *path)
{
    struct stat status;
    return (path && !journal_is_stdout(path) &&
            (stat(path, &status) != 0 || S_ISREG(status.st_mode))) ||
           complain(_("--resume needs --record with a regular file"));
}

static bool read_terms(struct terms *terms, const struct arguments *arguments)
{
    const char *sprt = arguments_value(arguments, FLAG_SPRT);
    const char *shard = arguments_value(arguments, FLAG_SHARD);
    *terms = (struct terms){
        .games = 100,
        .jobs = 1,
        .shard = 1,
        .shards = 1,
        .has_sprt = sprt != NULL,
        .resume = arguments_value(arguments, FLAG_RESUME) != NULL,
        .gauntlet = arguments_value(arguments, FLAG_GAUNTLET) != NULL,
        .json = arguments_value(arguments, FLAG_JSON) != NULL,
        .record_path = arguments_value(arguments, FLAG_RECORD),
        .log_path = arguments_value(arguments, FLAG_LOG),
    };
    if (shard && sprt)
        return complain(_("--sprt needs all the games in order, so it cannot go with --shard"));
    if (shard && !arguments_value(arguments, FLAG_SEED))
        return complain(_("--shard needs --seed, so that all shards belong to one run"));
    return arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &terms->games) &&
           arguments_number(arguments, FLAG_JOBS, 1, MAX_JOBS, &terms->jobs) &&
           arguments_seed(arguments, &terms->seed) && (!sprt || read_sprt(sprt, &terms->sprt)) &&
           (!shard || read_shard(shard, terms)) &&
           (!terms->resume || can_resume(terms->record_path));
}

static bool check_lineup(const struct lineup *lineup, const struct terms *terms)
{
    for (int i = 0; i < lineup->count; i++)
        if (player_is_person(&lineup->players[i]))
            return complain(_("%s is a person, and no boards are shown here; use \"play\""),
                            lineup->players[i].name);
    if (terms->jobs > 1 && (lineup->traits & (GG_TRAIT_READS_STDIN | GG_TRAIT_OWNS_STDIO)))
        return complain(_("a player on standard input plays one game at a time; leave out -j"));
    return !terms->has_sprt || (lineup->count == 2 && lineup->services.game->seats == 2) ||
           complain(_("--sprt needs two players who meet each other"));
}

static enum status play_and_print(const struct contest *contest, const struct terms *terms,
                                  FILE *out)
{
    signals_catch();
    enum contest_end end = contest_play(contest);
    struct standings standings = {contest->tally, &terms->seed, contest->sprt};
    if (end == CONTEST_UNSOUND || (end == CONTEST_FLAWED && contest->tally->games == 0))
        return STATUS_FAILED;
    ledger_warn_of_doubles(contest->work.done_before);
    standings.unrated = !openers_allow_ratings(contest->tally, terms->shards > 1);
    if (terms->json)
        standings_print_json(&standings, out);
    else
        standings_print(&standings, out);
    return end == CONTEST_DONE ? STATUS_DONE : STATUS_FAILED;
}

/* Takes in the games that were played before, if it is to, and then plays the rest. */
static enum status play_rest(struct contest contest, const struct terms *terms, FILE *out)
{
    const struct lineup *lineup = contest.work.lineup;
    struct ledger ledger = {0};
    struct waiting waiting;
    struct tally tally;
    waiting_init(&waiting, &contest.work, contest.jobs, contest.journal);
    tally_init(&tally, lineup->count);
    for (int i = 0; i < lineup->count; i++)
        tally_player(&tally, lineup->players[i].name);
    contest.tally = &tally;
    contest.waiting = &waiting;
    contest.work.done_before = &ledger;
    enum status status = terms->resume ? resume_read(&contest, &ledger) : STATUS_DONE;
    if (status == STATUS_DONE && !journal_mend(contest.journal))
        status = STATUS_FAILED;
    if (status == STATUS_DONE && !terms->resume && !waiting_salvage(&waiting, contest.journal))
        status = STATUS_FAILED;
    if (status == STATUS_DONE) {
        waiting_store(&waiting); /* so that none of another run's are left */
        status = play_and_print(&contest, terms, out);
    }
    tally_free(&tally);
    waiting_free(&waiting);
    ledger_free(&ledger);
    return status;
}

static enum status hold(struct contest contest, const struct terms *terms, FILE *out)
{
    struct log *log = &contest.work.lineup->services.log;
    struct journal journal = {0};
    contest.journal = &journal;
    enum status status = outputs_open(&journal, terms->record_path, log, terms->log_path);
    if (status == STATUS_DONE)
        status = play_rest(contest, terms, out);
    bool logged = log_close(log);
    return journal_close(&journal) && logged ? status : STATUS_FAILED;
}

static enum status organise(const struct plan *plan, struct lineup *lineup,
                            const struct terms *terms, enum plan_kind kind)
{
    struct schedule schedule;
    FILE *out = terminal_stream(lineup, terms->record_path);
    if (!out || !check_lineup(lineup, terms) ||
        !schedule_make(&schedule, plan, lineup, terms->seed, terms->gauntlet, terms->games))
        return STATUS_USAGE;
    struct work work = {
        .schedule = &schedule,
        .lineup = lineup,
        .run = schedule_run_id(&schedule),
        .first = terms->shard,
        .stride = terms->shards,
        .count = (schedule.games + terms->shards - terms->shard) / terms->shards,
        .recording = terms->record_path != NULL,
        .ordered = terms->record_path || terms->has_sprt,
    };
    return hold((struct contest){work, (int)terms->jobs, kind == PLAN_TOURNAMENT,
                                 terms->has_sprt ? &terms->sprt : NULL},
                terms, out);
}

static enum status run(struct world *world, const struct arguments *arguments, enum plan_kind kind)
{
    struct terms terms;
    struct request request;
    if (!read_terms(&terms, arguments) || !arguments_request(arguments, kind, &request))
        return STATUS_USAGE;
    if (terms.resume && !arguments_value(arguments, FLAG_SEED) &&
        !resume_find_seed(terms.record_path, &terms.seed))
        return STATUS_FAILED;
    struct plan plan;
    struct lineup lineup = {0};
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, world, &request) && lineup_open(&lineup, world, &plan, terms.seed))
        status = organise(&plan, &lineup, &terms, kind);
    lineup_free(&lineup);
    plan_free(&plan);
    return status;
}

enum status command_match(struct world *world, const struct arguments *arguments)
{
    return run(world, arguments, PLAN_MATCH);
}

enum status command_tournament(struct world *world, const struct arguments *arguments)
{
    return run(world, arguments, PLAN_TOURNAMENT);
}

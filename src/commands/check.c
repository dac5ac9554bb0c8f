/* gridgames check GAME [KEY=VALUE]... [-p PLAYER] */
#include "arena/sandbox/launcher.h"
#include "base/i18n.h"
#include "base/paths.h"
#include "base/unicode.h"
#include "check/checks.h"
#include "commands/bot_flags.h"
#include "commands/commands.h"
#include "commands/output_files.h"
#include "config/options.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "session/record.h"
#include "setup/lineup.h"
#include "setup/warnings.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_GAMES = 100, USUAL_PLAYER_GAMES = 12, USUAL_TIMEOUT_MS = 5000, LEEWAY_MS = 2000 };

struct check {
    const struct installation *installation;
    struct request request;
    uint64_t seed, games;
    const char *log_path;
    bool has_players;
    struct entrants rehearsed; /* the current folder, or none */
};

/* Such as a player that is misspelt, which the check of a game has no use for. */
static void warn_of_settings(const struct check *check, struct problems *problems)
{
    struct pool pool = {0};
    struct definition game;
    if (lookup_find(check->installation, SECTION_GAME, check->request.game, &game))
        warn_of_section(&pool, check->installation, &game, problems);
    pool_free(&pool);
}

static enum status run_game_check(const struct check *check, const struct plan *plan,
                                  struct watchdog *watchdog)
{
    uint64_t moves = 0;
    if (!check_game(&plan->game, watchdog, check->seed, check->games, &moves))
        return STATUS_FAILED;
    warn_of_settings(check, watchdog->problems);
    print_problems(watchdog->problems);
    char *name = unicode_harmless(plan->name);
    output_printf(stdout, _("%s keeps to the contract (games: %ju, moves: %ju).\n"), name,
                  (uintmax_t)check->games, (uintmax_t)moves);
    free(name);
    return STATUS_DONE;
}

static bool can_be_checked(const struct lineup *lineup, struct problems *problems)
{
    return !(lineup->traits & (GG_TRAIT_PERSON | TRAITS_USING_STDIN)) ||
           add_error(problems, _("only a player that runs by itself can be checked"));
}

static enum status run_player_check(const struct check *check, const struct player *player,
                                    const struct game *game, struct watchdog *watchdog)
{
    if (!check_player(player, game, watchdog, check->seed, check->games))
        return STATUS_FAILED;
    print_problems(watchdog->problems);
    char *name = unicode_harmless(player->name);
    output_printf(stdout,
                  watchdog->is_entrant
                      ? _("%s is ready for the contest: it has played %ju games without a fault.\n")
                      : _("%s keeps to the contract (games: %ju).\n"),
                  name, (uintmax_t)check->games);
    free(name);
    return STATUS_DONE;
}

static bool can_start(const struct entrant *entrant, struct watchdog *watchdog)
{
    if (!entrant || !entrant->fault)
        return true;
    tell_verdict(watchdog, NULL, entrant->fault);
    add_details(watchdog->problems, entrant->errors ? entrant->errors : "");
    return false;
}

/* So that its author sees if the wrong file was taken. */
static void name_program(const struct entrant *entrant)
{
    if (!entrant || !entrant->program)
        return;
    char *line = formatted(_("%s: its program is %s."), entrant->name, entrant->program);
    char *harmless = unicode_harmless(line);
    output_printf(stdout, "%s\n", harmless);
    output_flush(stdout);
    free(harmless);
    free(line);
}

/* Among entrants, it goes on after one that fails, and says whose failure that was. */
static enum status check_each(const struct check *check, const struct plan *plan,
                              struct lineup *lineup, struct watchdog *watchdog)
{
    enum status status = STATUS_DONE;
    for (int i = 0; (status == STATUS_DONE || plan->entrants) && i < lineup->count; i++) {
        struct player *player = &lineup->players[i];
        const struct entrant *entrant = plan->players[i].entrant;
        watchdog_begin_player(watchdog, plan->entrants || entrant ? player->name : "");
        watchdog->is_entrant = entrant != NULL;
        name_program(entrant);
        if (!can_start(entrant, watchdog) ||
            run_player_check(check, player, &plan->game, watchdog) != STATUS_DONE)
            status = STATUS_FAILED;
        watchdog_call(watchdog, "close");
        player_close(player);
    }
    return status;
}

static enum status run_player_checks(const struct check *check, const struct plan *plan,
                                     struct watchdog *watchdog)
{
    struct lineup lineup;
    enum status status = STATUS_USAGE;
    if (lineup_open(&lineup, check->installation, plan, check->seed,
                    (struct lent_services){check->log_path != NULL}, watchdog->problems) &&
        can_be_checked(&lineup, watchdog->problems))
        status = output_files_open(&(struct record_file){0}, NULL, &lineup.services.log,
                                   check->log_path, watchdog->problems);
    if (status == STATUS_DONE)
        status = check_each(check, plan, &lineup, watchdog);
    watchdog_call(watchdog, "close");
    lineup_free(&lineup);
    return bot_log_close(&lineup.services.log, watchdog->problems) ? status : STATUS_FAILED;
}

/* ---- The other numbers of seats that a game has ---- */

/* Opens the game with another number of seats and the same options. False if those do not allow
   it. */
static bool open_with_seats(struct game *game, const struct game *given, int seats,
                            struct watchdog *watchdog)
{
    const struct gg_option *options = given->plugin->exported->options;
    struct gg_error error = {0};
    watchdog_call(watchdog, "open");
    for (int i = 0; i < options_count(options); i++)
        if (options[i].type == GG_OPTION_SYMBOLS && given->options[i].count < seats)
            return false;
    return game_open(game, given->plugin, given->options, seats, &error);
}

enum trial { TRIAL_LEFT_OUT, TRIAL_PASSED, TRIAL_FAILED };

/* Checks the players with another number of seats. They are left out if one refuses that number, or
   is a bot, which is written for one number only. */
static enum trial try_players(const struct check *check, const struct plan *plan,
                              struct watchdog *watchdog)
{
    struct lineup lineup;
    bool can_try = lineup_open(&lineup, check->installation, plan, check->seed,
                               (struct lent_services){0}, NULL) &&
                   can_be_checked(&lineup, NULL) && !lineup_runs_commands(&lineup);
    enum trial trial = can_try ? TRIAL_PASSED : TRIAL_LEFT_OUT;
    for (int i = 0; trial == TRIAL_PASSED && i < lineup.count; i++)
        if (!check_player(&lineup.players[i], &plan->game, watchdog, check->seed, check->games))
            trial = TRIAL_FAILED;
    watchdog_call(watchdog, "close");
    lineup_free(&lineup);
    return trial;
}

static enum trial try_seats(const struct check *check, const struct plan *given, int seats,
                            struct watchdog *watchdog)
{
    struct plan plan = *given;
    watchdog->seats = seats;
    enum trial trial = TRIAL_LEFT_OUT;
    if (open_with_seats(&plan.game, &given->game, seats, watchdog)) {
        if (check->has_players)
            trial = try_players(check, &plan, watchdog);
        else
            trial = check_game(&plan.game, watchdog, check->seed, check->games, &(uint64_t){0})
                        ? TRIAL_PASSED
                        : TRIAL_FAILED;
        watchdog_call(watchdog, "close");
        game_close(&plan.game);
    }
    watchdog->seats = 0;
    return trial;
}

/* Lists the numbers that have passed, and those that were left out. False if one has failed. */
static bool try_other_seats(const struct check *check, const struct plan *plan,
                            struct watchdog *watchdog, struct gg_text lists[TRIAL_FAILED])
{
    const struct gg_game *calls = plan->game.calls;
    for (int seats = calls->min_seats; seats <= calls->max_seats; seats++) {
        if (seats == plan->game.seats)
            continue;
        enum trial trial = try_seats(check, plan, seats, watchdog);
        if (trial == TRIAL_FAILED)
            return false;
        gg_say(&lists[trial], "%s%d", lists[trial].length ? ", " : "", seats);
    }
    return true;
}

static bool names_seats(const struct request *request)
{
    for (int i = 0; i < request->settings.count; i++) {
        const char *setting = request->settings.items[i];
        const char *rest = text_after(setting + strspn(setting, BLANKS), "seats");
        if (rest && rest[strspn(rest, BLANKS)] == '=')
            return true;
    }
    return false;
}

static enum status check_plan(const struct check *check, struct plan plan,
                              struct watchdog *watchdog)
{
    struct gg_text lists[TRIAL_FAILED] = {0};
    if (check->has_players && !plan.entrants)
        plan.player_count = check->request.players.count;
    if (!plan.entrants && !names_seats(&check->request) &&
        !try_other_seats(check, &plan, watchdog, lists))
        return STATUS_FAILED;
    watchdog_call(watchdog, "open");
    enum status status = check->has_players ? run_player_checks(check, &plan, watchdog)
                                            : run_game_check(check, &plan, watchdog);
    if (status == STATUS_DONE && lists[TRIAL_PASSED].length > 0)
        output_printf(stdout, _("Other numbers of seats that have passed: %s.\n"),
                      lists[TRIAL_PASSED].data);
    if (status == STATUS_DONE && lists[TRIAL_LEFT_OUT].length > 0 && !check->has_players)
        output_printf(stdout, _("Not checked, since these options do not allow them: %s seats.\n"),
                      lists[TRIAL_LEFT_OUT].data);
    return status;
}

static bool is_own_run(struct pool *pool, const struct player_spec *spec)
{
    struct player_parts parts = player_spec_parts(pool, spec);
    return !spec->entrant && text_same(parts.name, PLAYER_PROGRAM) && parts.argument &&
           strcmp(parts.argument, "./run") == 0;
}

/* With a sandbox, the player pipe:./run is treated as an entrant whose folder is the current one.
   So its author gets the verdict that a contest would give. */
static bool prepare_rehearsal(struct check *check, struct problems *problems)
{
    const struct request *request = &check->request;
    struct pool pool = {0};
    bool is_wanted = false;
    for (int i = 0; i < request->players.count; i++)
        is_wanted |= is_own_run(&pool, &(struct player_spec){request->players.items[i]});
    pool_free(&pool);
    return !is_wanted || !request->confinement.has_sandbox ||
           !entrants_read_one(&check->rehearsed, ".", NULL) ||
           entrants_prepare(&check->rehearsed, NULL, &request->confinement, problems);
}

static void seat_rehearsed(struct plan *plan, const struct entrants *rehearsed)
{
    for (int i = 0; rehearsed->count > 0 && i < plan->player_count; i++) {
        struct player_spec *spec = &plan->players[i];
        if (is_own_run(&plan->pool, spec))
            *spec = (struct player_spec){player_spec_name(&plan->pool, spec),
                                         .entrant = rehearsed->items};
    }
}

static enum status run_checks(struct watchdog *watchdog, void *context)
{
    const struct check *check = context;
    struct plan plan;
    enum status status = STATUS_USAGE;
    watchdog_call(watchdog, "open");
    if (plan_make(&plan, check->installation, &check->request, watchdog->problems)) {
        seat_rehearsed(&plan, &check->rehearsed);
        launchers_lend(&plan);
        status = check_plan(check, plan, watchdog);
    }
    watchdog_call(watchdog, "close");
    plan_free(&plan);
    return output_finish(watchdog->problems) ? status : STATUS_FAILED;
}

enum status command_check(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems)
{
    struct check check = {installation, .seed = 1,
                          .log_path = arguments_value(arguments, FLAG_LOG)};
    uint64_t timeout = USUAL_TIMEOUT_MS;
    check.has_players = arguments_value(arguments, FLAG_PLAYER) ||
                        arguments_value(arguments, FLAG_ENTRANTS) ||
                        arguments_value(arguments, FLAG_HAND_IN);
    check.games = check.has_players ? USUAL_PLAYER_GAMES : USUAL_GAMES;
    if (!arguments_request(arguments, PLAN_PLAY, &check.request, problems) ||
        !arguments_number(arguments, FLAG_SEED, 0, UINT64_MAX, &check.seed, problems) ||
        !arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &check.games, problems) ||
        !arguments_number(arguments, FLAG_TIMEOUT, 1, UINT64_MAX, &timeout, problems))
        return STATUS_USAGE;
    struct entrants entrants = {0};
    enum status status = bot_flags_apply(arguments, &check.request, &entrants, problems);
    if (status == STATUS_DONE && !prepare_rehearsal(&check, problems))
        status = STATUS_FAILED;
    /* The watchdog waits a little longer than a bot's own time-out, whose message says more. */
    if (status == STATUS_DONE)
        status = watchdog_run(run_checks, &check, (int)timeout + LEEWAY_MS, problems);
    entrants_free(&check.rehearsed);
    bot_flags_close(&check.request, &entrants, problems);
    return status;
}

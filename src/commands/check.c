/* gridgames check GAME [KEY=VALUE]... [-p PLAYER] */
#include "base/i18n.h"
#include "base/unicode.h"
#include "check/game.h"
#include "check/player.h"
#include "commands/bot_flags.h"
#include "commands/commands.h"
#include "commands/output_files.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "records/record.h"
#include "setup/lineup.h"

#include <stdlib.h>

enum { USUAL_GAMES = 100, USUAL_PLAYER_GAMES = 12, USUAL_TIMEOUT_MS = 5000, LEEWAY_MS = 2000 };

struct check {
    const struct installation *installation;
    struct request request;
    uint64_t seed, games;
    const char *log_path;
    bool has_players;
};

static enum status run_game_check(const struct check *check, const struct plan *plan,
                                  struct watchdog *watchdog)
{
    uint64_t moves = 0;
    if (!check_game(&plan->game, watchdog, check->seed, check->games, &moves))
        return STATUS_FAILED;
    char *name = unicode_harmless(plan->name);
    output_printf(stdout, _("%s keeps to the contract (games: %ju, moves: %ju).\n"), name,
                  (uintmax_t)check->games, (uintmax_t)moves);
    free(name);
    return STATUS_DONE;
}

static bool can_be_checked(const struct lineup *lineup, struct problems *problems)
{
    return !(lineup->traits & (GG_TRAIT_PERSON | GG_TRAIT_READS_STDIN | GG_TRAIT_OWNS_STDIO)) ||
           add_error(problems, _("only a player that runs by itself can be checked"));
}

static enum status run_player_check(const struct check *check, const struct player *player,
                                    const struct game *game, struct watchdog *watchdog)
{
    if (!check_player(player, game, watchdog, check->seed, check->games))
        return STATUS_FAILED;
    print_problems(watchdog->problems);
    char *name = unicode_harmless(player->name);
    output_printf(stdout, _("%s keeps to the contract (games: %ju).\n"), name,
                  (uintmax_t)check->games);
    free(name);
    return STATUS_DONE;
}

static bool can_start(const struct player_spec *spec, struct problems *problems)
{
    return !spec->entrant || !spec->entrant->fault ||
           add_plugin_error(problems, spec->entrant->name, spec->entrant->fault);
}

/* Among entrants, it goes on after one that fails, and says whose failure that was. */
static enum status check_each(const struct check *check, const struct plan *plan,
                              struct lineup *lineup, struct watchdog *watchdog)
{
    enum status status = STATUS_DONE;
    for (int i = 0; (status == STATUS_DONE || plan->entrants) && i < lineup->count; i++) {
        struct player *player = &lineup->players[i];
        watchdog_begin_player(watchdog, plan->entrants ? player->name : "");
        if (!can_start(&plan->players[i], watchdog->problems) ||
            run_player_check(check, player, &plan->game, watchdog) != STATUS_DONE)
            status = STATUS_FAILED;
        watchdog_call(watchdog, "close");
        player_close(player);
    }
    return status;
}

static enum status run_player_checks(const struct check *check, struct plan plan,
                                     struct watchdog *watchdog)
{
    struct lineup lineup;
    if (!plan.entrants)
        plan.player_count = check->request.players.count;
    enum status status = STATUS_USAGE;
    if (lineup_open(&lineup, check->installation, &plan, check->seed,
                    (struct lent_services){check->log_path != NULL}, watchdog->problems) &&
        can_be_checked(&lineup, watchdog->problems))
        status = output_files_open(&(struct record_file){0}, NULL, &lineup.services.log,
                                   check->log_path, watchdog->problems);
    if (status == STATUS_DONE)
        status = check_each(check, &plan, &lineup, watchdog);
    watchdog_call(watchdog, "close");
    lineup_free(&lineup);
    return bot_log_close(&lineup.services.log, watchdog->problems) ? status : STATUS_FAILED;
}

static enum status run_checks(struct watchdog *watchdog, void *context)
{
    const struct check *check = context;
    struct plan plan;
    enum status status = STATUS_USAGE;
    watchdog_call(watchdog, "open");
    if (plan_make(&plan, check->installation, &check->request, watchdog->problems))
        status = check->has_players ? run_player_checks(check, plan, watchdog)
                                    : run_game_check(check, &plan, watchdog);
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
    check.has_players =
        arguments_value(arguments, FLAG_PLAYER) || arguments_value(arguments, FLAG_ENTRANTS);
    check.games = check.has_players ? USUAL_PLAYER_GAMES : USUAL_GAMES;
    if (!arguments_request(arguments, PLAN_PLAY, &check.request, problems) ||
        !arguments_number(arguments, FLAG_SEED, 0, UINT64_MAX, &check.seed, problems) ||
        !arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &check.games, problems) ||
        !arguments_number(arguments, FLAG_TIMEOUT, 1, UINT64_MAX, &timeout, problems))
        return STATUS_USAGE;
    struct entrants entrants = {0};
    enum status status = bot_flags_apply(arguments, &check.request, &entrants, problems);
    /* A bot's own time-out comes first, and says more. */
    if (status == STATUS_DONE)
        status = watchdog_run(run_checks, &check, (int)timeout + LEEWAY_MS, problems);
    bot_flags_close(&check.request, &entrants, problems);
    return status;
}

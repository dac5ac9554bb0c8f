/* gridgames check GAME [KEY=VALUE]... [-p PLAYER] */
#include "base/i18n.h"
#include "base/output.h"
#include "base/unicode.h"
#include "check/inspection.h"
#include "check/player.h"
#include "commands/commands.h"
#include "commands/outputs.h"
#include "records/record.h"
#include "setup/lineup.h"

enum { USUAL_GAMES = 100, USUAL_PLAYER_GAMES = 12, USUAL_TIMEOUT_MS = 5000, LEEWAY_MS = 2000 };

struct exam {
    struct world *world;
    struct request request;
    uint64_t seed, games;
    const char *log_path;
};

static const char *harmless(const struct exam *exam, const char *name)
{
    return pool_keep(&exam->world->config.pool, unicode_harmless(name));
}

static enum status examine_game(const struct exam *exam, const struct plan *plan,
                                struct witness *witness)
{
    uint64_t moves = 0;
    if (!check_game(&plan->game, witness, exam->seed, exam->games, &moves))
        return STATUS_FAILED;
    output_printf(stdout, _("%s keeps to the contract (games: %ju, moves: %ju).\n"),
                  harmless(exam, plan->name), (uintmax_t)exam->games, (uintmax_t)moves);
    return STATUS_DONE;
}

static bool can_be_examined(const struct lineup *lineup)
{
    return !(lineup->traits & (GG_TRAIT_PERSON | GG_TRAIT_READS_STDIN | GG_TRAIT_OWNS_STDIO)) ||
           complain(_("only a player that runs by itself can be checked"));
}

static enum status examine_players(const struct exam *exam, struct plan plan,
                                   struct witness *witness)
{
    struct lineup lineup;
    plan.player_count = exam->request.players.count;
    enum status status = STATUS_USAGE;
    if (lineup_open(&lineup, exam->world, &plan, exam->seed) && can_be_examined(&lineup))
        status = outputs_open(&(struct journal){0}, NULL, &lineup.services.log, exam->log_path);
    for (int i = 0; status == STATUS_DONE && i < lineup.count; i++) {
        if (check_player(&lineup.players[i], &plan.game, witness, exam->seed, exam->games))
            output_printf(stdout, _("%s keeps to the contract (games: %ju).\n"),
                          harmless(exam, lineup.players[i].name), (uintmax_t)exam->games);
        else
            status = STATUS_FAILED;
    }
    witness_call(witness, "close");
    lineup_free(&lineup);
    return log_close(&lineup.services.log) ? status : STATUS_FAILED;
}

static enum status examine(struct witness *witness, void *context)
{
    const struct exam *exam = context;
    struct plan plan;
    enum status status = STATUS_USAGE;
    witness_call(witness, "open");
    if (plan_make(&plan, exam->world, &exam->request))
        status = exam->request.players.count > 0 ? examine_players(exam, plan, witness)
                                                 : examine_game(exam, &plan, witness);
    witness_call(witness, "close");
    plan_free(&plan);
    return output_flush(stdout) ? status : STATUS_FAILED;
}

enum status command_check(struct world *world, const struct arguments *arguments)
{
    struct exam exam = {world, .seed = 1, .log_path = arguments_value(arguments, FLAG_LOG)};
    uint64_t timeout = USUAL_TIMEOUT_MS;
    exam.games = arguments_value(arguments, FLAG_PLAYER) ? USUAL_PLAYER_GAMES : USUAL_GAMES;
    if (!arguments_request(arguments, PLAN_PLAY, &exam.request) ||
        !arguments_number(arguments, FLAG_SEED, 0, UINT64_MAX, &exam.seed) ||
        !arguments_number(arguments, FLAG_GAMES, 1, MAX_GAME_NUMBER, &exam.games) ||
        !arguments_number(arguments, FLAG_TIMEOUT, 1, UINT64_MAX, &timeout))
        return STATUS_USAGE;
    /* A bot's own time-out comes first, and says more. */
    return witness_watch(examine, &exam, (int)timeout + LEEWAY_MS);
}

/* gridgames play GAME [KEY=VALUE]... */
#include "base/signals.h"
#include "commands/commands.h"
#include "commands/terminal.h"
#include "referee/seeds.h"
#include "sitting/sitting.h"

static enum status sit_down(const struct world *world, const struct plan *plan,
                            struct lineup *lineup, uint64_t seed, const struct arguments *arguments)
{
    const char *record_path = arguments_value(arguments, FLAG_RECORD);
    FILE *out = terminal_stream(lineup, record_path);
    if (!out)
        return STATUS_USAGE;
    struct terminal terminal;
    struct journal journal = {0};
    struct sitting sitting = {
        .plan = plan, .lineup = lineup, .journal = &journal, .deal.seed = seed};
    enum status status = STATUS_FAILED;
    /* People do not repeat themselves, so a sitting's run is its own whatever the seed. */
    if (terminal_open(&terminal, world, lineup, out) && seed_from_system(&sitting.run) &&
        journal_open(&journal, record_path) && journal_mend(&journal) &&
        log_open(&lineup->services.log, arguments_value(arguments, FLAG_LOG))) {
        sitting.display = terminal.display;
        signals_catch();
        status = sitting_run(&sitting);
    }
    terminal_close(&terminal);
    return journal_close(&journal) ? status : STATUS_FAILED;
}

enum status command_play(struct world *world, const struct arguments *arguments)
{
    struct request request;
    if (!arguments_request(arguments, PLAN_PLAY, &request))
        return STATUS_USAGE;
    struct plan plan;
    struct lineup lineup = {0};
    uint64_t seed;
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, world, &request) && arguments_seed(arguments, &seed) &&
        lineup_open(&lineup, world, &plan, seed))
        status = sit_down(world, &plan, &lineup, seed, arguments);
    lineup_free(&lineup); /* first, since a bot's last words go to the log */
    plan_free(&plan);
    return log_close(&lineup.services.log) ? status : STATUS_FAILED;
}

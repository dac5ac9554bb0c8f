/* gridgames play GAME [KEY=VALUE]... */
#include "base/signals.h"
#include "commands/commands.h"
#include "commands/terminal.h"
#include "referee/seeds.h"
#include "sitting/sitting.h"

static enum status sit_down(const struct world *world, const struct plan *plan,
                            struct lineup *lineup, uint64_t seed, const char *record_path)
{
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
        journal_open(&journal, record_path) && journal_mend(&journal)) {
        sitting.display = terminal.display;
        signals_catch();
        status = sitting_run(&sitting);
    }
    terminal_close(&terminal);
    return journal_close(&journal) ? status : STATUS_FAILED;
}

enum status command_play(struct world *world, const struct arguments *arguments)
{
    struct request request = {PLAN_PLAY, arguments->operands.items[0],
                              arguments_after(arguments, 1), arguments->values[FLAG_PLAYER]};
    struct plan plan;
    struct lineup lineup = {0};
    uint64_t seed;
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, world, &request) && arguments_seed(arguments, &seed) &&
        lineup_open(&lineup, world, &plan, seed))
        status = sit_down(world, &plan, &lineup, seed, arguments_value(arguments, FLAG_RECORD));
    lineup_free(&lineup);
    plan_free(&plan);
    return status;
}

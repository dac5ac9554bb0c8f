/* gridgames report FILE...: standings from records. It needs no plugin. */
#include "commands/commands.h"
#include "display/print_problems.h"
#include "reports/record_totals.h"

enum status command_report(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    (void)installation;
    struct record_totals totals = {0};
    bool read = record_totals_read(&totals, arguments->operands, problems);
    if (read) {
        struct standings standings = record_totals_standings(&totals, problems);
        print_problems(problems);
        arguments_standings_view(arguments)(&standings, stdout);
        standings_free(&standings);
    }
    record_totals_free(&totals);
    return read ? STATUS_DONE : STATUS_FAILED;
}

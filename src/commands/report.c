/* gridgames report FILE...: standings from records. It needs a plugin only to draw its games. */
#include "commands/commands.h"
#include "display/print_problems.h"
#include "reports/web/web_page.h"

enum status command_report(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    bool is_page = arguments_value(arguments, FLAG_HTML);
    struct game_picks *picks = game_picks_open();
    struct record_totals totals = {is_page ? game_picks_offer : NULL, picks};
    bool read = record_totals_read(&totals, arguments->operands, problems);
    if (read) {
        record_totals_warn(&totals, arguments->operands, problems);
        struct standings standings = record_totals_standings(&totals, problems);
        print_problems(problems);
        if (is_page)
            web_page_print(&(struct web_page){installation, &standings, &totals, picks}, stdout,
                           problems);
        else
            arguments_standings_printer(arguments)(&standings, stdout);
        standings_free(&standings);
    }
    record_totals_free(&totals);
    game_picks_close(picks);
    return read ? STATUS_DONE : STATUS_FAILED;
}

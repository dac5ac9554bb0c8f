/* gridgames stats [GAME]: your own results, from the history. */
#include "commands/commands.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "reports/history_report.h"

static void print_results(const struct installation *installation,
                          const struct own_results *results, bool as_json)
{
    if (as_json) {
        output_json_line(history_report_json(results));
        return;
    }
    struct buffer text = {0};
    history_report_text(&text, results, installation);
    output_columns(stdout, text.data, HISTORY_REPORT_SIDES);
    buffer_free(&text);
}

enum status command_stats(const struct installation *installation,
                          const struct arguments *arguments, struct problems *problems)
{
    const char *game = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    struct own_results results;
    enum status status =
        history_report_read(&results, game, arguments_value(arguments, FLAG_NAME), problems)
            ? STATUS_DONE
            : STATUS_FAILED;
    /* A game that is no longer installed still has its results. */
    if (status == STATUS_DONE && game && results.rows.count == 0 &&
        !lookup_require(installation, SECTION_GAME, game, (struct origin){0},
                        &(struct definition){0}, problems))
        status = STATUS_USAGE;
    print_problems(problems);
    if (status == STATUS_DONE)
        print_results(installation, &results, arguments_value(arguments, FLAG_JSON) != NULL);
    own_results_free(&results);
    return status;
}

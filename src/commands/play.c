/* gridgames play GAME [KEY=VALUE]..., and gridgames host GAME [KEY=VALUE]... */
#include "commands/play.h"

#include "base/i18n.h"
#include "commands/output_files.h"
#include "commands/reception.h"
#include "commands/terminal.h"
#include "display/print_problems.h"
#include "referee/deal.h"
#include "table/runner.h"
#include "table/table.h"

#include <unistd.h>

static enum status open_terminal_and_play(struct table_setup *setup, FILE *out)
{
    struct terminal terminal;
    enum status status = STATUS_FAILED;
    if (terminal_open(&terminal, setup->installation, setup->lineup, out, setup->problems)) {
        setup->display = terminal.display;
        setup->is_stdin_a_terminal = isatty(STDIN_FILENO);
        status = table_play(setup);
    }
    terminal_close(&terminal);
    return status;
}

static enum status open_files_and_play(const struct arguments *arguments, struct table_setup *setup)
{
    /* Another's save must not choose a file to write to, so only an autosave's counts. */
    const char *given = arguments_value(arguments, FLAG_RECORD);
    const char *remembered =
        setup->save && setup->autosave->path ? setup->save->recording.path : NULL;
    const char *record_path = given ? given : remembered;
    FILE *out = terminal_stream(setup->lineup, record_path, setup->problems);
    if (!out)
        return STATUS_USAGE;
    struct record_file record_file = {0};
    enum status status = output_files_open(&record_file, record_path, &setup->lineup->services.log,
                                           arguments_value(arguments, FLAG_LOG), setup->problems);
    setup->record_file = &record_file;
    if (status == STATUS_DONE && !record_file_mend(&record_file, setup->problems))
        status = STATUS_FAILED;
    if (status == STATUS_DONE)
        status = open_terminal_and_play(setup, out);
    else if (!given && remembered)
        add_details(setup->problems,
                    _("This game was being recorded. Give --record to choose another file."));
    setup->record_file = NULL;
    return record_file_close(&record_file, setup->problems) ? status : STATUS_FAILED;
}

static enum status listen_and_play(const struct arguments *arguments, struct table_setup *setup)
{
    struct reception reception = {.acceptor.fd = -1};
    enum status status = STATUS_DONE;
    if (setup->plan->has_guests) {
        status = reception_open(&reception, arguments, setup);
        setup->hosting = &reception.hosting;
        setup->acceptor = &reception.acceptor;
    } else if (arguments_value(arguments, FLAG_WEB)) {
        add_error(setup->problems, _("--web needs a game that has guests"));
        status = STATUS_USAGE;
    }
    if (status == STATUS_DONE)
        status = open_files_and_play(arguments, setup);
    reception_close(&reception);
    setup->hosting = NULL;
    setup->acceptor = NULL;
    return status;
}

enum status play_plan(const struct installation *installation, const struct arguments *arguments,
                      struct plan *plan, const struct saved_game *save, struct autosave *autosave,
                      struct problems *problems)
{
    struct lineup lineup = {0};
    struct table_setup setup = {.installation = installation,
                                .plan = plan,
                                .lineup = &lineup,
                                .save = save,
                                .autosave = autosave,
                                .problems = problems};
    if (save)
        setup.seed = plan->has_guests ? save->hosting.seed : save->record.seed;
    else if (plan->challenge.kind != CHALLENGE_NONE && plan->game.seats == 1)
        setup.seed = plan->challenge.seed;
    else if (!arguments_seed(arguments, &setup.seed, problems) ||
             !plan_read_openings(plan, NULL, setup.seed, problems))
        return STATUS_USAGE;
    /* When people play, the same seed does not give the same games, so the run id is random. A
       save that was made by hand, or cannot be changed, can be played on in many ways, and each of
       those is a new run. */
    if (save && autosave->path &&
        (autosave->lock >= 0 || save->record.result.end != END_UNFINISHED))
        setup.run = save->record.run;
    else if (!seed_from_system(&setup.run, problems))
        return STATUS_FAILED;
    enum status status = STATUS_USAGE;
    struct lent_services lent = {arguments_value(arguments, FLAG_LOG) != NULL, runner_open};
    if (lineup_open(&lineup, installation, plan, setup.seed, lent, problems))
        status = listen_and_play(arguments, &setup);
    print_problems(problems);              /* now, since a plugin may be slow to close */
    for (int i = 0; i < lineup.count; i++) /* before the log, which gets a bot's last words */
        if (!runner_finish(runner_of(&lineup.players[i]), problems) && status == STATUS_DONE)
            status = STATUS_FAILED;
    lineup_free(&lineup);
    return bot_log_close(&lineup.services.log, problems) ? status : STATUS_FAILED;
}

enum status play_request(const struct installation *installation, const struct arguments *arguments,
                         const struct request *request, struct problems *problems)
{
    struct plan plan;
    struct autosave autosave = {0};
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, installation, request, problems))
        status = play_plan(installation, arguments, &plan, NULL, &autosave, problems);
    print_problems(problems);
    autosave_release(&autosave);
    plan_free(&plan);
    return status;
}

enum status command_play(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    struct request request;
    return arguments_request(arguments, PLAN_PLAY, &request, problems)
               ? play_request(installation, arguments, &request, problems)
               : STATUS_USAGE;
}

enum status command_host(const struct installation *installation, const struct arguments *arguments,
                         struct problems *problems)
{
    struct request request;
    if (!arguments_request(arguments, PLAN_PLAY, &request, problems))
        return STATUS_USAGE;
    request.has_guests = true;
    request.has_web = arguments_value(arguments, FLAG_WEB) != NULL;
    return play_request(installation, arguments, &request, problems);
}

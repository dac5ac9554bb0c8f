/* gridgames play GAME [KEY=VALUE]..., and gridgames host GAME [KEY=VALUE]... */
#include "commands/play.h"

#include "base/i18n.h"
#include "commands/output_files.h"
#include "commands/terminal.h"
#include "display/print_problems.h"
#include "referee/deal.h"
#include "table/play.h"

static enum status open_terminal_and_play(const struct installation *installation,
                                          struct play *play, FILE *out)
{
    struct terminal terminal;
    enum status status = STATUS_FAILED;
    if (terminal_open(&terminal, installation, play->lineup, out, play->problems)) {
        play->display = terminal.display;
        status = play_run(play);
    }
    terminal_close(&terminal);
    return status;
}

static enum status open_files_and_play(const struct installation *installation,
                                       const struct arguments *arguments, struct play *play)
{
    /* Another's save must not choose a file to write to, so only an autosave's counts. */
    const char *given = arguments_value(arguments, FLAG_RECORD);
    const char *remembered = play->save && play->autosave->path ? play->save->recording.path : NULL;
    const char *record_path = given ? given : remembered;
    FILE *out = terminal_stream(play->lineup, record_path, play->problems);
    if (!out)
        return STATUS_USAGE;
    struct record_file record_file = {0};
    enum status status = output_files_open(&record_file, record_path, &play->lineup->services.log,
                                           arguments_value(arguments, FLAG_LOG), play->problems);
    play->record_file = &record_file;
    if (status == STATUS_DONE && !record_file_mend(&record_file, play->problems))
        status = STATUS_FAILED;
    if (status == STATUS_DONE)
        status = open_terminal_and_play(installation, play, out);
    else if (!given && remembered)
        add_details(play->problems,
                    _("This game was being recorded. Give --record to choose another file."));
    play->record_file = NULL;
    return record_file_close(&record_file, play->problems) ? status : STATUS_FAILED;
}

/* Invitations that were sent before a game was saved name its port. */
static enum status start_hosting(const struct arguments *arguments, struct play *play,
                                 struct hosting *hosting, struct listener *listener)
{
    const char *given = arguments_value(arguments, FLAG_LISTEN);
    if (play->save)
        *hosting = play->save->hosting;
    else if (!hosting_make(hosting, play->plan, play->deal.seed, play->problems))
        return STATUS_FAILED;
    int port = hosting->address.port;
    if (given && !address_read(&hosting->address, given)) {
        add_error(play->problems,
                  _("--listen cannot be \"%s\"; it takes ADDRESS, ADDRESS:PORT or :PORT"), given);
        return STATUS_USAGE;
    }
    if (hosting->address.port == NO_PORT)
        hosting->address.port = port;
    play->hosting = hosting;
    play->listener = listener;
    return listener_open(listener, &hosting->address, hosting->codes, play->problems)
               ? STATUS_DONE
               : STATUS_FAILED;
}

static enum status listen_and_play(const struct installation *installation,
                                   const struct arguments *arguments, struct play *play)
{
    struct hosting hosting;
    struct listener listener = {.fd = -1};
    enum status status =
        play->plan->has_guests ? start_hosting(arguments, play, &hosting, &listener) : STATUS_DONE;
    if (status == STATUS_DONE)
        status = open_files_and_play(installation, arguments, play);
    listener_close(&listener);
    play->hosting = NULL;
    play->listener = NULL;
    return status;
}

enum status play_plan(const struct installation *installation, const struct arguments *arguments,
                      struct plan *plan, const struct saved_game *save, struct autosave *autosave,
                      struct problems *problems)
{
    struct lineup lineup = {0};
    struct play play = {.installation = installation,
                        .plan = plan,
                        .lineup = &lineup,
                        .save = save,
                        .autosave = autosave,
                        .problems = problems};
    if (save)
        play.deal.seed = plan->has_guests ? save->hosting.seed : save->record.seed;
    else if (!arguments_seed(arguments, &play.deal.seed, problems) ||
             !plan_read_openings(plan, NULL, play.deal.seed, problems))
        return STATUS_USAGE;
    /* People do not repeat themselves, so their games get a run of their own whatever the seed. A
       save that was made by hand, or cannot be changed, can be played on in many ways, and each of
       those is a new run. */
    if (save && autosave->path &&
        (autosave->lock >= 0 || save->record.result.end != END_UNFINISHED))
        play.run = save->record.run;
    else if (!seed_from_system(&play.run, problems))
        return STATUS_FAILED;
    enum status status = STATUS_USAGE;
    struct lent_services lent = {arguments_value(arguments, FLAG_LOG) != NULL};
    for (int seat = 0; seat < plan->game.seats; seat++)
        lent.consoles[seat] = console_init(&play.consoles[seat]);
    if (lineup_open(&lineup, installation, plan, play.deal.seed, lent, problems))
        status = listen_and_play(installation, arguments, &play);
    print_problems(problems); /* now, since a plugin may be slow to close, or crash */
    lineup_free(&lineup);     /* first, since a bot's last words go to the log */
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
    return play_request(installation, arguments, &request, problems);
}

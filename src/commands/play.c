/* gridgames play GAME [KEY=VALUE]... */
#include "commands/play.h"

#include "base/i18n.h"
#include "commands/outputs.h"
#include "commands/terminal.h"
#include "referee/seeds.h"
#include "sitting/sitting.h"

static enum status play_on(const struct world *world, struct sitting *sitting, FILE *out)
{
    struct terminal terminal;
    enum status status = STATUS_FAILED;
    if (terminal_open(&terminal, world, sitting->lineup, out)) {
        sitting->display = terminal.display;
        status = sitting_run(sitting);
    }
    terminal_close(&terminal);
    return status;
}

static enum status sit_down(const struct world *world, const struct arguments *arguments,
                            struct sitting *sitting)
{
    /* Another's save must not choose a file to write to, so only an autosave's counts. */
    const char *given = arguments_value(arguments, FLAG_RECORD);
    const char *remembered =
        sitting->save && sitting->autosave->path ? sitting->save->recording.path : NULL;
    const char *record_path = given ? given : remembered;
    FILE *out = terminal_stream(sitting->lineup, record_path);
    if (!out)
        return STATUS_USAGE;
    struct journal journal = {0};
    enum status status = outputs_open(&journal, record_path, &sitting->lineup->services.log,
                                      arguments_value(arguments, FLAG_LOG));
    sitting->journal = &journal;
    if (status == STATUS_DONE && !journal_mend(&journal))
        status = STATUS_FAILED;
    if (status == STATUS_DONE)
        status = play_on(world, sitting, out);
    else if (!given && remembered)
        complain_further(_("This game was being recorded. Give --record to choose another file."));
    sitting->journal = NULL;
    return journal_close(&journal) ? status : STATUS_FAILED;
}

enum status play_plan(struct world *world, const struct arguments *arguments,
                      const struct plan *plan, const struct save *save, struct autosave *autosave)
{
    struct lineup lineup = {0};
    struct sitting sitting = {.plan = plan, .lineup = &lineup, .save = save, .autosave = autosave};
    if (save)
        sitting.deal.seed = save->record.seed;
    else if (!arguments_seed(arguments, &sitting.deal.seed))
        return STATUS_USAGE;
    /* People do not repeat themselves, so a sitting's run is its own whatever the seed. A save
       made by hand can be taken up many times, and each of those is a new one. */
    if (save && autosave->path)
        sitting.run = save->record.run;
    else if (!seed_from_system(&sitting.run))
        return STATUS_FAILED;
    enum status status = STATUS_USAGE;
    if (lineup_open(&lineup, world, plan, sitting.deal.seed))
        status = sit_down(world, arguments, &sitting);
    lineup_free(&lineup); /* first, since a bot's last words go to the log */
    return log_close(&lineup.services.log) ? status : STATUS_FAILED;
}

enum status play_request(struct world *world, const struct arguments *arguments,
                         const struct request *request)
{
    struct plan plan;
    struct autosave autosave = {0};
    enum status status = STATUS_USAGE;
    if (plan_make(&plan, world, request))
        status = play_plan(world, arguments, &plan, NULL, &autosave);
    autosave_release(&autosave);
    plan_free(&plan);
    return status;
}

enum status command_play(struct world *world, const struct arguments *arguments)
{
    struct request request;
    return arguments_request(arguments, PLAN_PLAY, &request)
               ? play_request(world, arguments, &request)
               : STATUS_USAGE;
}

/* gridgames replay [--check] [FILE]...: shows recorded games, or checks them against the rules. */
#include "base/i18n.h"
#include "commands/commands.h"
#include "commands/terminal.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "play/playback.h"
#include "records/history.h"
#include "setup/reopen.h"

#include <unistd.h>

struct replay {
    const struct installation *installation;
    struct reopened reopened;
    struct display *display; /* NULL when only checking */
    uint64_t games;
};

static enum visit replay_game(const struct record *record, void *context, struct problems *problems)
{
    struct replay *replay = context;
    if (!reopen_game(&replay->reopened, replay->installation, record, problems))
        return VISIT_FAILED;
    print_problems(problems);
    replay->games++;
    if (replay->display)
        return playback_show(replay->display, replay->installation, &replay->reopened, record,
                             problems);
    return session_follow_all(replay->reopened.session, record, problems) ? VISIT_NEXT
                                                                          : VISIT_FAILED;
}

/* Goes through the files, or else the one record. */
static enum status replay_all(const struct installation *installation, struct words files,
                              const struct record *record, bool checking, struct problems *problems)
{
    struct replay replay = {.installation = installation};
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    if (!checking)
        replay.display = terminal_display(installation, stdout, &keys, true, problems);
    enum visit outcome = record ? replay_game(record, &replay, problems) : VISIT_NEXT;
    for (int i = 0; outcome == VISIT_NEXT && i < files.count; i++) {
        print_problems(problems);
        outcome = records_read_file(files.items[i], false, replay_game, &replay, problems);
    }
    if (replay.display)
        replay.display->close(replay.display);
    print_problems(problems);
    if (checking && outcome == VISIT_NEXT)
        output_printf(
            stdout,
            PLURAL("%ju game follows the rules.\n", "%ju games follow the rules.\n", replay.games),
            (uintmax_t)replay.games);
    reopened_free(&replay.reopened);
    lines_free(&keys);
    return outcome == VISIT_FAILED ? STATUS_FAILED : STATUS_DONE;
}

/* The record's JSON is kept, and its origin's file is not. */
static enum visit keep_latest(const struct record *record, void *context, struct problems *problems)
{
    (void)problems;
    struct record *latest = context;
    json_decref(latest->json);
    *latest = *record;
    latest->origin = (struct origin){0};
    json_incref(latest->json);
    return VISIT_NEXT;
}

static bool find_last_game(struct record *last, struct problems *problems)
{
    return history_read(HISTORY_END, keep_latest, last, problems) &&
           (last->json ||
            add_error(problems, _("you have finished no game yet; name a file of records")));
}

enum status command_replay(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    bool checking = arguments_value(arguments, FLAG_CHECK) != NULL;
    if (checking && arguments->operands.count == 0) {
        add_error(problems, _("something is missing; write: gridgames %s %s"), "replay",
                  "--check FILE...");
        return STATUS_USAGE;
    }
    struct record last = {0};
    if (arguments->operands.count == 0 && !find_last_game(&last, problems)) {
        json_decref(last.json);
        return STATUS_USAGE;
    }
    enum status status =
        replay_all(installation, arguments->operands, last.json ? &last : NULL, checking, problems);
    json_decref(last.json);
    return status;
}

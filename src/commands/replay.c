/* gridgames replay [--check] FILE...: shows recorded games, or checks them against the rules. */
#include "base/i18n.h"
#include "commands/commands.h"
#include "commands/terminal.h"
#include "display/output.h"
#include "display/print_problems.h"
#include "play/playback.h"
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
        return playback_show(replay->display, replay->reopened.session,
                             replay->reopened.game.plugin->name, record, problems);
    return session_follow_all(replay->reopened.session, record, problems) ? VISIT_NEXT
                                                                          : VISIT_FAILED;
}

enum status command_replay(const struct installation *installation,
                           const struct arguments *arguments, struct problems *problems)
{
    struct replay replay = {.installation = installation};
    struct lines keys = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    bool checking = arguments_value(arguments, FLAG_CHECK) != NULL;
    if (!checking)
        replay.display = terminal_display(installation, stdout, &keys, true, problems);
    enum visit outcome = VISIT_NEXT;
    for (int i = 0; outcome == VISIT_NEXT && i < arguments->operands.count; i++) {
        print_problems(problems);
        outcome =
            records_read_file(arguments->operands.items[i], false, replay_game, &replay, problems);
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

/* A game's name and options, then moves as people type them. A bad move costs nothing. */
#include "base/i18n.h"
#include "harness.h"
#include "session/session.h"

#include <stdlib.h>
#include <unistd.h>

/* Not through the keyboard player, whose word "save" would write wherever the input says. */
static void read_moves(struct session *session)
{
    struct lines lines = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    struct picture picture = {0};
    char *line;
    while (session_mover(session) != GG_NOBODY && lines_next(&lines, &line) == LINE_READ) {
        struct gg_text why = {0};
        int move = session_play(session, line, &why);
        if (move == GG_NOT_A_MOVE && why.length == 0)
            abort();
        if (move != GG_ANY_MOVE)
            continue;
        session_picture(session, (struct viewpoint){session_mover(session), .with_moves = true},
                        &picture);
        if (session_play(session, picture.moves[0], &why) != 0)
            abort();
    }
    picture_free(&picture);
    lines_free(&lines);
}

static enum status type_moves(const struct installation *installation,
                              const struct arguments *arguments, struct problems *problems)
{
    struct request request;
    struct plan plan = {0};
    bool made = arguments_request(arguments, PLAN_PLAY, &request, problems) &&
                plan_make(&plan, installation, &request, problems);
    if (made) {
        struct session *session = session_open(&plan.game);
        session_begin(session, &(struct deal){.seed = 1, .number = 1});
        read_moves(session);
        session_close(session);
    }
    plan_free(&plan);
    return made ? STATUS_DONE : STATUS_USAGE;
}

void fuzz(const struct installation *installation)
{
    harness_run_on_game(type_moves, installation, "");
    harness_run_on_game(harness_play, installation, "-p pipe");
}

/* A game's name and options, then moves as people type them. A bad move costs nothing. */
#include "base/i18n.h"
#include "core/move_reader.h"
#include "core/referee.h"
#include "harness.h"

#include <stdlib.h>
#include <unistd.h>

/* Not through the keyboard player, whose word "save" would write wherever the input says. */
static void read_moves(struct referee *referee)
{
    struct lines lines = lines_from_fd(STDIN_FILENO, MAX_TYPED_LINE);
    char *line;
    while (referee->mover != GG_NOBODY && lines_next(&lines, &line) == LINE_READ) {
        const struct gg_turn *turn = referee_turn(referee);
        struct gg_text why = {0};
        int move = read_move(&(struct legal_moves){referee->game, turn}, line, &why);
        if (move >= turn->count || (move == GG_NOT_A_MOVE && why.length == 0))
            abort();
        if (move != GG_NOT_A_MOVE)
            referee_play(referee, move == GG_ANY_MOVE ? 0 : move);
    }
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
        struct referee referee;
        referee_init(&referee, &plan.game, false);
        referee_begin(&referee, &(struct deal){.seed = 1, .number = 1});
        read_moves(&referee);
        referee_free(&referee);
    }
    plan_free(&plan);
    return made ? STATUS_DONE : STATUS_USAGE;
}

void fuzz(const struct installation *installation)
{
    harness_run_on_game(type_moves, installation, "");
    harness_run_on_game(harness_play, installation, "-p pipe");
}

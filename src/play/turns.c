#include "play/turns.h"

#include "base/i18n.h"
#include "base/problems.h"
#include "base/signals.h"
#include "play/questions.h"

/* Whose view people who share a terminal should have during this turn. */
static int shared_viewer(struct referee *referee)
{
    const struct gg_secrets *secrets = referee->game->secrets;
    if (!secrets || !player_is_person(referee->deal.players[referee->mover]))
        return GG_NOBODY;
    bool is_open = secrets->is_open_turn &&
                   secrets->is_open_turn(referee->game->rules, referee_turn(referee)->view);
    return is_open ? GG_NOBODY : referee->mover;
}

static int hand_over(struct presenter *presenter, int viewer)
{
    int previous = presenter->viewer;
    if (viewer == previous)
        return 0;
    presenter->viewer = GG_NOBODY;
    int answer = 0;
    if (presenter->display->interactive) {
        struct gg_text question = {0};
        if (viewer == GG_NOBODY)
            gg_say(&question, _("Everybody may look again. Press Enter."));
        else
            gg_say(&question, _("Only %s may look now. Press Enter when ready."),
                   presenter->names[viewer]);
        if (previous != GG_NOBODY ||
            (presenter->display->redraws && presenter->referee->deal.number > 1))
            presenter->display->hide(presenter->display);
        answer = question_ready(presenter, question.data);
    }
    presenter->viewer = viewer;
    presenter->stale = true;
    return answer;
}

/* A program chooses again at no cost. What somebody else has typed or scripted in secret is not
   the mover's to throw away. */
static bool is_anothers_secret(const struct referee *referee, const struct step *step)
{
    unsigned traits = referee->deal.players[step->event.seat]->traits;
    return step->event.seat != referee->mover && !(step->disclosure & GG_MOVE_PUBLIC) &&
           (traits & (GG_TRAIT_PERSON | GG_TRAIT_READS_STDIN));
}

/* NULL if the mover can go back, to the history of `*steps` steps; otherwise why not. */
static const char *undo_obstacle(const struct referee *referee, size_t *steps)
{
    for (int seat = 0; seat < referee->game->seats; seat++)
        if (referee->deal.players[seat]->traits & GG_TRAIT_NO_UNDO)
            return _("You cannot undo against a bot: it has already been told the moves.");
    if (referee->moves_made[referee->mover] == 0)
        return _("There is no move of yours to undo.");
    for (*steps = referee->steps - 1;; --*steps) {
        const struct step *step = &referee->history[*steps];
        if (!(step->disclosure & GG_MOVE_REVERSIBLE))
            return _("You cannot undo past a move that revealed a secret.");
        if (is_anothers_secret(referee, step))
            return _("You cannot undo now: it would take back another player's secret moves.");
        if (step->event.seat == referee->mover)
            return NULL;
    }
}

static void undo(struct presenter *presenter)
{
    size_t steps = 0;
    const char *obstacle = undo_obstacle(presenter->referee, &steps);
    if (obstacle) {
        presenter_say(presenter, "%s", obstacle);
        return;
    }
    bool takes_others = steps + 1 < presenter->referee->steps;
    referee_rewind(presenter->referee, steps);
    presenter_say(presenter, _("The last move of %s is taken back."),
                  presenter->names[presenter->referee->mover]);
    if (takes_others)
        presenter_say(presenter, _("So are all the moves that followed it."));
    presenter->stale = true;
}

int turns_report_failure(struct presenter *presenter)
{
    const struct referee *referee = presenter->referee;
    if (signals_interrupted())
        return GG_QUIT;
    /* If it was the display that failed, the last flush will say so. */
    if (presenter->display->flush(presenter->display))
        add_plugin_error(presenter->problems, referee->deal.players[referee->speaker]->name,
                         referee->why.data);
    return GG_FAILED;
}

/* The board follows every move, except within a run of secret ones such as laying a fleet. */
static bool board_is_due(const struct referee *referee)
{
    if (referee->steps == 0)
        return false;
    const struct step *last = &referee->history[referee->steps - 1];
    return (last->disclosure & GG_MOVE_PUBLIC) || last->event.seat != referee->mover;
}

/* A program's move should come slowly enough to follow, unless there was nothing to see. */
static bool needs_pause(const struct referee *referee)
{
    return !player_is_person(referee->deal.players[referee->mover]) && board_is_due(referee);
}

static int play_turn(struct presenter *presenter, int people)
{
    struct referee *referee = presenter->referee;
    int stop = people > 1 ? hand_over(presenter, shared_viewer(referee)) : 0;
    if (stop < 0)
        return stop;
    struct display *display = presenter->display;
    if (people > 1 && presenter->viewer == GG_NOBODY &&
        player_is_person(referee->deal.players[referee->mover]))
        presenter_say(presenter, _("%s to move."), presenter->names[referee->mover]);
    if (display->redraws || board_is_due(referee))
        presenter_refresh(presenter);
    if (needs_pause(referee) && !display->pace(display, people == 0))
        return GG_QUIT;
    if (!display->flush(display))
        return GG_FAILED;
    int answer = signals_interrupted() ? GG_QUIT : referee_step(referee);
    if (answer >= 0)
        presenter_tell_move(presenter);
    if (answer == GG_UNDO && player_is_person(referee->deal.players[referee->mover]))
        undo(presenter);
    else if (answer == GG_UNDO || answer == GG_FAILED)
        return turns_report_failure(presenter);
    return answer == GG_QUIT ? GG_QUIT : 0;
}

int turns_play(struct presenter *presenter, struct saving *saving, int people)
{
    int stop = 0;
    while (stop == 0 && presenter->referee->mover != GG_NOBODY) {
        stop = play_turn(presenter, people);
        saving_update(saving);
    }
    return stop;
}

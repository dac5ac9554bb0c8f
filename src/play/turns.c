#include "play/turns.h"

#include "base/i18n.h"
#include "base/signals.h"
#include "display/print_problems.h"
#include "play/questions.h"

/* Whose view people who share a terminal should have during this turn. */
static int shared_viewer(struct session *session)
{
    return session_mover_is_person(session) && session_turn_is_private(session)
               ? session_mover(session)
               : GG_NOBODY;
}

static int hand_over(struct play *play, int viewer)
{
    struct presenter *presenter = &play->presenter;
    struct display *display = play->display;
    int previous = presenter->viewer;
    if (viewer == previous)
        return 0;
    presenter->viewer = GG_NOBODY;
    presenter->stale = true;
    int answer = 0;
    if (display->interactive) {
        struct gg_text question = {0};
        if (viewer == GG_NOBODY)
            gg_say(&question, _("Everybody may look again. Press Enter."));
        else
            gg_say(&question, _("Only %s may look now. Press Enter when ready."),
                   presenter_name(presenter, viewer));
        if (previous != GG_NOBODY || (display->redraws && play->deal.number > 1))
            display->hide(display);
        answer = question_ready(presenter, question.data, play->problems);
    }
    presenter->viewer = viewer;
    presenter->stale = true;
    return answer;
}

static void undo(struct presenter *presenter)
{
    struct session *session = presenter->session;
    size_t length = session_length(session);
    const char *obstacle = session_undo(session);
    if (obstacle) {
        presenter_say(presenter, "%s", obstacle);
        return;
    }
    if (presenter_is_you(presenter, session_mover(session)))
        presenter_say(presenter, _("Your last move is taken back."));
    else
        presenter_say(presenter, _("The last move of %s is taken back."),
                      presenter_name(presenter, session_mover(session)));
    if (length - session_length(session) > 1)
        presenter_say(presenter, _("So are all the moves that followed it."));
    presenter->stale = true;
}

int turns_stop(struct play *play)
{
    if (signals_interrupted())
        return GG_QUIT;
    /* If it was the display that failed, the last flush will say so. */
    if (play->display->flush(play->display))
        session_explain_stop(play->session, play->problems);
    return GG_FAILED;
}

/* Shows what people should see before the mover chooses. Returns 0, GG_QUIT or GG_FAILED. */
static int introduce_turn(struct play *play)
{
    struct session *session = play->session;
    struct presenter *presenter = &play->presenter;
    int stop = play->people > 1 ? hand_over(play, shared_viewer(session)) : 0;
    if (stop < 0)
        return stop;
    bool is_person = session_mover_is_person(session);
    const char *name = presenter_name(presenter, session_mover(session));
    if (play->people > 1 && presenter->viewer == GG_NOBODY && is_person && !play->display->redraws)
        presenter_say(presenter, _("%s to move."), name);
    bool has_news = session_length(session) > 0 && !session_continues_in_secret(session);
    if (play->display->redraws || has_news)
        presenter_refresh(presenter);
    if (!is_person && has_news && play->people > 0 && play->display->speaks &&
        play->display->interactive)
        presenter_say(presenter, _("%s is thinking..."), name);
    /* A program's move should come slowly enough to follow, unless there was nothing to see. */
    if (!is_person && has_news && !play->display->pace(play->display, play->people == 0))
        return GG_QUIT;
    return play->display->flush(play->display) ? 0 : GG_FAILED;
}

/* Lets a person look at what a run of secret moves has made, such as a fleet, and start it again.
 */
static int offer_second_try(struct play *play)
{
    struct gg_text question = {0};
    if (!play->display->interactive ||
        session_offer_second_try(play->session, &question) == GG_NOBODY)
        return 0;
    saving_update(&play->saving);
    presenter_refresh(&play->presenter);
    int keeps = question_keep(&play->presenter, question.data, play->problems);
    if (keeps == 0) {
        session_start_second_try(play->session);
        presenter_say(&play->presenter, _("Start again."));
        presenter_show(&play->presenter, SHOW_CHANGE);
    }
    return keeps < 0 ? keeps : 0;
}

static int play_turn(struct play *play)
{
    int stop = introduce_turn(play);
    if (stop < 0)
        return stop;
    bool is_open_to_person =
        session_mover_is_person(play->session) && !session_turn_is_private(play->session);
    int answer = signals_interrupted() ? GG_QUIT : session_step(play->session);
    if (answer >= 0 && is_open_to_person)
        presenter_withdraw_rules(&play->presenter);
    if (answer >= 0) {
        presenter_tell_move(&play->presenter);
        return offer_second_try(play);
    }
    if (answer == GG_UNDO && session_mover_is_person(play->session))
        undo(&play->presenter);
    else if (answer == GG_UNDO || answer == GG_FAILED)
        return turns_stop(play);
    return answer == GG_QUIT ? GG_QUIT : 0;
}

int turns_play(struct play *play)
{
    int stop = 0;
    while (stop == 0 && session_mover(play->session) != GG_NOBODY) {
        stop = play_turn(play);
        saving_update(&play->saving);
        if (stop == 0 && !bot_log_check(&play->lineup->services.log, play->problems))
            print_problems(play->problems); /* the game goes on without the log */
    }
    return stop;
}

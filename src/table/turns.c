#include "table/turns.h"

#include "base/i18n.h"
#include "base/language.h"
#include "base/signals.h"
#include "display/print_problems.h"
#include "table/consent.h"
#include "table/party.h"
#include "table/questions.h"

/* Whose view people who share a terminal should have during this turn. */
static int shared_viewer(const struct presenter *presenter)
{
    int mover = session_mover(presenter->session);
    return presenter_has_seat(presenter, mover) && session_turn_is_private(presenter->session)
               ? mover
               : GG_NOBODY;
}

static int hand_over(struct play *play, struct presenter *presenter)
{
    int viewer = shared_viewer(presenter);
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
                   presenter_formal_name(presenter, viewer));
        if (previous != GG_NOBODY || (display->redraws && play->deal.number > 1))
            display->hide(display);
        answer = question_ready(presenter, question.data, play->problems);
    }
    presenter->viewer = viewer;
    presenter->stale = true;
    return answer;
}

static void tell_undo(struct presenter *presenter, size_t moves)
{
    int mover = session_mover(presenter->session);
    if (presenter_is_you(presenter, mover))
        presenter_say(presenter, _("Your last move is taken back."));
    else
        presenter_say(presenter, _("The last move of %s is taken back."),
                      presenter_name(presenter, mover));
    if (moves > 1)
        presenter_say(presenter, _("So are all the moves that followed it."));
    presenter->stale = true;
}

/* To take back one's own secret move concerns nobody else. */
static int undo(struct play *play, struct presenter *asker)
{
    struct session *session = play->session;
    if (play->party && session_can_undo(session) && !session_continues_in_secret(session)) {
        int allowed = consent_to_undo(play, asker);
        if (allowed != 1)
            return allowed;
    }
    size_t length = session_length(session);
    language_use(asker->language);
    const char *obstacle = session_undo(session);
    language_use(NULL);
    if (obstacle) {
        presenter_say(asker, "%s", obstacle);
        return 0;
    }
    presenters_foreach (each, &play->presenters)
        tell_undo(each, length - session_length(session));
    return 0;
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

static bool has_news(const struct session *session)
{
    return session_length(session) > 0 && !session_continues_in_secret(session);
}

static void show_turn(struct presenter *presenter)
{
    struct session *session = presenter->session;
    const struct display *display = presenter->display;
    int mover = session_mover(session);
    const char *name = presenter_name(presenter, mover);
    if (presenter_has_seat(presenter, mover) && presenter->viewer == GG_NOBODY && !display->redraws)
        presenter_say(presenter, _("%s to move."), name);
    if (display->redraws || has_news(session))
        presenter_refresh(presenter);
    /* A party says who is being waited for in any case. */
    if (!session_mover_is_person(session) && has_news(session) && presenter->people > 0 &&
        display->speaks && display->interactive && !presenter->party)
        presenter_say(presenter, _("%s is thinking..."), name);
}

/* A program's move should come slowly enough to follow, unless there was nothing to see. */
static int pace(struct play *play)
{
    if (play->party)
        return party_pace(play->party, has_news(play->session));
    bool only_watchers = presenters_own(&play->presenters)->people == 0;
    return !has_news(play->session) || play->display->pace(play->display, only_watchers) ? 0
                                                                                         : GG_QUIT;
}

/* Shows what people should see before the mover chooses. Returns 0, GG_QUIT or GG_FAILED. */
static int introduce_turn(struct play *play)
{
    struct presenter *own = presenters_own(&play->presenters);
    presenters_foreach (each, &play->presenters)
        if (each != own)
            show_turn(each);
    int stop = own->people > 1 ? hand_over(play, own) : 0;
    if (stop < 0)
        return stop;
    show_turn(own);
    if (!session_mover_is_person(play->session) && (stop = pace(play)) < 0)
        return stop;
    /* The question is about to be painted, and would flicker if the screen came without it first.
     */
    if (!play->party && play->display->redraws && session_mover_is_person(play->session))
        return 0;
    return presenters_flush(&play->presenters) ? 0 : GG_FAILED;
}

/* Runs a dialogue with a person, in their language. If that is a guest who is lost on the way, it
   starts afresh when they are back. */
static int talk_to(struct play *play, struct presenter *presenter,
                   int (*talk)(struct play *, struct presenter *))
{
    if (!play->party)
        return talk(play, presenter);
    for (;;) {
        int answer = party_await_presence(play->party, presenter);
        if (answer < 0)
            return answer;
        language_use(presenter->language);
        answer = talk(play, presenter);
        language_use(NULL);
        if (answer != GG_QUIT && answer != GG_FAILED)
            return answer;
        if (party_is_present(play->party, presenter))
            return party_stop(play->party) ? party_stop(play->party) : answer;
    }
}

/* Returns 1 to keep the moves. */
static int ask_to_keep(struct play *play, struct presenter *presenter)
{
    struct gg_text question = {0};
    session_offer_second_try(play->session, &question);
    presenter_refresh(presenter);
    return question_keep(presenter, question.data, play->problems);
}

/* Lets a person look at what a run of secret moves has made, such as a fleet, and start it again.
 */
static int offer_second_try(struct play *play, struct presenter *presenter)
{
    if (!presenter->display->interactive ||
        session_offer_second_try(play->session, &(struct gg_text){0}) == GG_NOBODY)
        return 0;
    saving_update(&play->saving);
    int keeps = talk_to(play, presenter, ask_to_keep);
    if (keeps != 0)
        return keeps < 0 ? keeps : 0;
    session_start_second_try(play->session);
    presenters_foreach (each, &play->presenters) {
        each->stale = true;
        if (each == presenter) {
            presenter_say(each, _("Start again."));
            presenter_refresh(each);
        }
    }
    return 0;
}

static int have_mover_choose(struct play *play, struct presenter *presenter)
{
    (void)presenter;
    if (signals_interrupted())
        return GG_QUIT;
    return play->party && !session_mover_is_person(play->session) ? party_step_program(play->party)
                                                                  : session_step(play->session);
}

static int play_turn(struct play *play)
{
    int stop = introduce_turn(play);
    if (stop < 0)
        return stop;
    struct presenter *presenter =
        presenters_of_seat(&play->presenters, session_mover(play->session));
    bool is_open_to_person =
        session_mover_is_person(play->session) && !session_turn_is_private(play->session);
    int answer = talk_to(play, presenter, have_mover_choose);
    if (answer >= 0 && is_open_to_person)
        presenter_withdraw_rules(presenter);
    if (answer >= 0) {
        presenters_foreach (each, &play->presenters)
            presenter_tell_move(each);
        return offer_second_try(play, presenter);
    }
    if (play->party && party_stop(play->party))
        return party_stop(play->party);
    if (answer == GG_UNDO && session_mover_is_person(play->session))
        return undo(play, presenter);
    if (answer == GG_UNDO || answer == GG_FAILED)
        return turns_stop(play);
    return answer == GG_QUIT ? GG_QUIT : 0;
}

int turns_play(struct play *play)
{
    int stop = 0;
    while (stop == 0 && session_mover(play->session) != GG_NOBODY) {
        stop = play_turn(play);
        saving_update(&play->saving);
        if (play->party)
            party_tell_of_saving(play->party);
        if (stop == 0 && !bot_log_check(&play->lineup->services.log, play->problems))
            print_problems(play->problems); /* the game goes on without the log */
    }
    return stop;
}

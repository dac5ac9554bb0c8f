/* The steps through a recorded game: going forward, while the analyst judges, and jumping. */
#include "base/i18n.h"
#include "base/unicode.h"
#include "table/playback.h"

#include <stdlib.h>

static void leave(struct viewer *viewer, enum replay_end end)
{
    viewer->table->replay_end = end;
    activity_leave(viewer);
}

/* ---- Going forward ---- */

static bool is_at_end(const struct playback *playback)
{
    return playback_place(playback) == record_length(&playback->record);
}

/* In their own game, people would take any mistake that is shown for one of theirs. */
static bool is_worth_judging(const struct playback *playback, int seat)
{
    return playback->person == GG_NOBODY || playback->person == seat ||
           !playback->activity.presenter.display->interactive;
}

/* The index of the next move among the legal ones, if it has yet to be judged; otherwise less than
   0. */
static int move_to_review(struct playback *playback)
{
    struct session *session = playback_session(playback);
    size_t index = playback_place(playback);
    if (!playback->marks_mistakes || playback->verdicts[index].is_known)
        return GG_NOT_A_MOVE;
    bool is_judged = index >= playback->record.opening &&
                     is_worth_judging(playback, session_mover(session)) &&
                     session_mover(session) != GG_NOBODY &&
                     (playback->activity.presenter.sees_all || !session_turn_is_private(session));
    playback->verdicts[index] = (struct verdict){!is_judged, GG_NOT_A_MOVE};
    return is_judged ? session_read(session, record_move(&playback->record, index).name,
                                    &(struct gg_text){0})
                     : GG_NOT_A_MOVE;
}

static void note_mistake(struct playback *playback, struct gg_text *remark)
{
    size_t index = playback_place(playback);
    const struct verdict *verdict = &playback->verdicts[index];
    char name[GG_NAME_SIZE];
    if (!session_name_move(playback_session(playback), verdict->better, name))
        return;
    gg_say(remark, _("Move %zu, %s, is a mistake."), index + 1,
           record_move(&playback->record, index).name);
    gg_say(remark, " %s ", verdict->why);
    gg_say(remark, _("%s was better."), name);
    presenter_note_better(&playback->activity.presenter, verdict->better);
}

/* It says nothing if a jump has left some moves out. */
static void sum_up(struct playback *playback)
{
    struct presenter *presenter = &playback->activity.presenter;
    size_t mistakes = 0;
    for (size_t i = 0; i < record_length(&playback->record); i++) {
        if (!playback->verdicts[i].is_known)
            return;
        mistakes += playback->verdicts[i].better >= 0;
    }
    if (mistakes == 0)
        presenter_say(presenter, _("The review has found no mistake."));
    else
        presenter_say(presenter,
                      PLURAL("The review has found %zu mistake.",
                             "The review has found %zu mistakes.", mistakes),
                      mistakes);
}

static bool finish(struct playback *playback, struct problems *problems)
{
    struct presenter *presenter = &playback->activity.presenter;
    if (!session_follow_end(presenter->session, &playback->record, problems))
        return false;
    presenter_tell_result(presenter);
    if (playback->marks_mistakes)
        sum_up(playback);
    if (playback->step == STEP_RETRY)
        presenter_say(presenter, _("There is no further mistake to try again."));
    playback->is_finished = true;
    return true;
}

/* A note may give its writer's secrets away, so one seat's view has only that seat's. */
static void tell_note(struct playback *playback)
{
    struct presenter *presenter = &playback->activity.presenter;
    size_t index = session_length(presenter->session) - 1;
    const char *note = record_note(&playback->record, index);
    int seat = record_move(&playback->record, index).seat;
    if (!note || !(presenter->sees_all || presenter->seat == seat))
        return;
    char *line = formatted(_("%s notes: %s"), playback->record.players[seat], note);
    char *harmless = unicode_harmless(line);
    presenter_say(presenter, "%s", harmless);
    free(harmless);
    free(line);
}

/* Makes the next move and tells of it. If the step ends there, that sets `*stops`. */
static bool make_move(struct playback *playback, bool *stops, struct problems *problems)
{
    struct presenter *presenter = &playback->activity.presenter;
    struct gg_text remark = {0};
    presenter->better.count = 0;
    if (playback->marks_mistakes)
        note_mistake(playback, &remark);
    if (!session_follow_move(presenter->session, &playback->record, problems))
        return false;
    presenter_tell_move(presenter);
    tell_note(playback);
    /* A mistake has figures of its own, from a closer look. */
    if (playback->step == STEP_TURNING && remark.length > 0)
        presenter_say(presenter, _("This is a turning point."));
    else if (playback->step == STEP_TURNING)
        chart_tell_turning(playback,
                           picture_chart_point(&playback->chart, (int)playback_place(playback)));
    if (remark.length > 0)
        presenter_say(presenter, "%s", remark.data);
    if (is_at_end(playback) || playback->step == STEP_END || playback->step == STEP_RETRY ||
        (playback->step == STEP_MISTAKE && remark.length == 0))
        return true;
    presenter_show(presenter, SHOW_CHANGE);
    playback->has_stopped = true;
    playback->step = STEP_FORWARD;
    *stops = presenter->display->interactive; /* a script gets every step unasked */
    return true;
}

/* Goes on until the step ends, or the analyst has to think. False with an error. */
static bool go_forward(struct viewer *viewer, struct problems *problems)
{
    struct playback *playback = playback_of(viewer);
    for (bool stops = false; !stops && !signals_interrupted();) {
        if (is_at_end(playback))
            return finish(playback, problems);
        int move = move_to_review(playback);
        if (move >= 0 && playback->activity.presenter.display->redraws)
            presenter_refresh(&playback->activity.presenter);
        if (move >= 0)
            return advice_request(viewer, playback_session(playback), RUNNER_REVIEW,
                                  &(union runner_terms){move}, problems);
        if (playback->step == STEP_RETRY && playback->retry.done != playback_place(playback) + 1 &&
            retry_is_due(playback, playback_place(playback))) {
            retry_begin(viewer);
            break;
        }
        if (!make_move(playback, &stops, problems))
            return false;
    }
    return true;
}

static void go_on(struct viewer *viewer)
{
    struct problems problems = {0};
    if (!go_forward(viewer, &problems))
        activity_fail(viewer, &problems);
    else if (playback_of(viewer)->is_finished && !viewer_is_interactive(viewer))
        leave(viewer, REPLAY_NEXT);
    else
        viewer->must_pose_again |= !advice_is_coming(viewer);
}

static void take_step(struct viewer *viewer, enum step step)
{
    playback_of(viewer)->step = step;
    viewer->job_began = viewer->table->now;
    go_on(viewer);
}

void steps_take_review(struct viewer *viewer, int better, const char *why)
{
    struct playback *playback = playback_of(viewer);
    bool is_mistake = better >= 0 && better < session_turn(playback_session(playback))->count;
    playback->verdicts[playback_place(playback)] =
        (struct verdict){true, is_mistake ? better : GG_NOT_A_MOVE,
                         is_mistake ? pool_duplicate(&playback->pool, why) : ""};
    go_on(viewer);
}

/* ---- Jumps ---- */

/* Without a word. It stops before a move that is not legal, which the next step will name. */
static void seek(struct playback *playback, size_t length)
{
    struct session *session = playback_session(playback);
    session_rewind(session, length < playback_place(playback) ? length : playback_place(playback));
    for (size_t good = playback_place(playback); good < length; good++) {
        if (!session_follow_move(session, &playback->record, NULL)) {
            session_rewind(session, good);
            break;
        }
    }
    playback->activity.presenter.better.count = 0;
    playback->is_finished = false;
}

void steps_show_position(struct playback *playback, size_t length)
{
    seek(playback, length);
    presenter_show(&playback->activity.presenter, SHOW_CHANGE);
}

void steps_jump(struct viewer *viewer, size_t number, enum step step)
{
    if (number == 0) {
        steps_show_position(playback_of(viewer), 0);
        return;
    }
    seek(playback_of(viewer), number - 1);
    take_step(viewer, step);
}

static void jump_to_turning(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    const struct chart_point *point = chart_next_turning(playback, playback_place(playback));
    if (point)
        steps_jump(viewer, (size_t)point->move, STEP_TURNING);
    else
        presenter_say(&playback->activity.presenter, _("This game has no turning point."));
}

/* The mistake that has just been shown, or else the next one. */
static void retry(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    size_t place = playback_place(playback);
    bool is_on_show =
        place > 0 && retry_is_due(playback, place - 1) && playback->retry.done != place + 1;
    if (is_on_show || playback->is_finished) {
        seek(playback, is_on_show ? place - 1 : 0);
        playback->retry.done = 0;
    }
    take_step(viewer, STEP_RETRY);
}

static void play_on(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    if (playback->is_finished && playback->record.result.end != END_RULES)
        seek(playback, playback_place(playback)); /* to before somebody gave up */
    if (session_mover(playback_session(playback)) == GG_NOBODY)
        presenter_say(&playback->activity.presenter, _("The game is over here. Go back first."));
    else if (playback->follows_game)
        undo_ask_to_play_on(viewer, playback_place(playback));
    else
        leave(viewer, REPLAY_PLAY_ON);
}

void steps_obey(struct viewer *viewer, enum step step)
{
    struct playback *playback = playback_of(viewer);
    if (step == STEP_BACK)
        steps_show_position(playback, playback_place(playback) - (playback_place(playback) > 0));
    else if (step == STEP_TURNING)
        jump_to_turning(viewer);
    else if (step == STEP_RETRY)
        retry(viewer);
    else if (step == STEP_PLAY_ON)
        play_on(viewer);
    else if (step >= STEP_NEXT || (playback->is_finished && step != STEP_MISTAKE))
        leave(viewer, step == STEP_QUIT ? REPLAY_QUIT : REPLAY_NEXT);
    else if (!playback->is_finished)
        take_step(viewer, step);
}

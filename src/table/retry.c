/* In a review: the position before a mistake, in which the person looks for a better move. */
#include "base/i18n.h"
#include "table/playback.h"

static const struct verdict *verdict_of(const struct playback *playback)
{
    return &playback->verdicts[playback_place(playback)];
}

static const char *played_move(const struct playback *playback)
{
    return record_move(&playback->record, playback_place(playback)).name;
}

bool retry_is_due(const struct playback *playback, size_t index)
{
    return playback->verdicts[index].is_known && playback->verdicts[index].better >= 0;
}

/* The person sees only what the mover could. */
void retry_begin(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    playback->retry.is_on = playback->activity.wants_move = viewer->must_pose_again = true;
    activity_begin_turn(viewer);
    activity_rule_out(
        viewer, session_read(presenter->session, played_move(playback), &(struct gg_text){0}));
    playback->retry.done = playback_place(playback) + 1;
    playback->retry.usual = (struct viewpoint){presenter->seat, presenter->sees_all};
    presenter->seat = session_mover(presenter->session);
    presenter->seats = 1U << presenter->seat;
    presenter->sees_all = false;
    presenter->better.count = 0;
    if (presenter->display->redraws && presenter->display->hide)
        presenter->display->hide(presenter->display); /* the log may have the answer */
    presenter_show(presenter, SHOW_CHANGE);
    struct gg_text text = {0};
    gg_say(&text, _("Move %zu, %s, is a mistake."), playback_place(playback) + 1,
           played_move(playback));
    presenter_say(presenter, "%s %s", text.data, verdict_of(playback)->why);
}

void retry_end(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    playback->retry.is_on = playback->activity.wants_move = false;
    viewer->must_pose_again = true;
    presenter->seat = playback->retry.usual.seat;
    presenter->sees_all = playback->retry.usual.sees_all;
    presenter->seats = 0;
    if (presenter->display->redraws)
        presenter_show(presenter, SHOW_CHANGE);
}

static void end_with_move(struct viewer *viewer, int move)
{
    struct presenter *presenter = viewer_presenter(viewer);
    presenter->better.count = 0;
    presenter_note_better(presenter, move);
    retry_end(viewer);
}

static void succeed(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    char name[GG_NAME_SIZE];
    if (session_name_move(presenter->session, playback->retry.move, name))
        presenter_say(presenter, _("Yes, %s is better."), name);
    end_with_move(viewer, playback->retry.move);
}

void retry_hear(struct viewer *viewer, const char *line)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    struct problems problems = {0};
    int move = playback->retry.move = activity_read_move(viewer, line);
    if (move < 0)
        return;
    viewer->job_began = viewer->table->now;
    if (move == verdict_of(playback)->better)
        succeed(viewer);
    else if (move == session_read(presenter->session, played_move(playback), &(struct gg_text){0}))
        presenter_say(presenter, _("That is the move that was played. Try another."));
    else if (!advice_request(viewer, presenter->session, RUNNER_REVIEW, &(union runner_terms){move},
                             &problems))
        activity_fail(viewer, &problems);
}

void retry_take_review(struct viewer *viewer, int better, const char *why)
{
    struct presenter *presenter = viewer_presenter(viewer);
    char name[GG_NAME_SIZE];
    viewer->must_pose_again = true;
    if (better < 0) {
        succeed(viewer);
    } else if (session_name_move(presenter->session, playback_of(viewer)->retry.move, name)) {
        activity_rule_out(viewer, playback_of(viewer)->retry.move);
        presenter_say(presenter, _("%s is a mistake too. %s"), name, why);
    }
}

void retry_hint(struct viewer *viewer)
{
    activity_hint(viewer, verdict_of(playback_of(viewer))->better);
}

void retry_reveal(struct viewer *viewer)
{
    struct playback *playback = playback_of(viewer);
    struct presenter *presenter = &playback->activity.presenter;
    char name[GG_NAME_SIZE];
    if (session_name_move(presenter->session, verdict_of(playback)->better, name))
        presenter_say(presenter, _("%s was better."), name);
    end_with_move(viewer, verdict_of(playback)->better);
}

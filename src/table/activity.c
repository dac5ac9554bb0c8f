/* What replays, reviews and puzzles share. */
#include "table/activity.h"

#include "base/i18n.h"
#include "table/table_private.h"

#include <stdlib.h>

struct presenter *viewer_presenter(struct viewer *viewer)
{
    return viewer->activity ? &viewer->activity->presenter : &viewer->presenter;
}

/* The analyst that the viewer has may have been opened on other terms. */
void activity_begin(struct viewer *viewer, struct activity *activity)
{
    analyst_close(&viewer->analyst);
    viewer->activity = activity;
    viewer->job_began = viewer->table->now;
}

bool activity_is_working(const struct viewer *viewer)
{
    return viewer->activity && (viewer->activity->is_pausing || advice_is_coming(viewer));
}

bool activity_advance(struct table *table)
{
    struct viewer *own = table_own(table);
    if (table->phase != PHASE_ACTIVITY || !own->activity || !own->activity->is_pausing ||
        table->now < table->deadline)
        return false;
    own->activity->is_pausing = false;
    own->activity->kind->resume(own);
    return true;
}

static bool has_table_to_itself(const struct viewer *viewer)
{
    return !viewer->table->setup.plan;
}

void activity_close(struct viewer *viewer)
{
    struct activity *activity = viewer->activity;
    if (!activity)
        return;
    analyst_close(&viewer->analyst);
    viewer_forget_typed_ahead(viewer);
    activity->kind->close(viewer);
    presenter_free(&activity->presenter);
    free(activity);
    viewer->activity = NULL;
    if (!has_table_to_itself(viewer) && viewer->presenter.display->redraws)
        presenter_show(&viewer->presenter, SHOW_REQUESTED);
}

/* Its last picture then stays until the table closes. */
void activity_leave(struct viewer *viewer)
{
    if (has_table_to_itself(viewer))
        table_quit(viewer->table);
    else
        activity_close(viewer);
}

void activity_fail(struct viewer *viewer, struct problems *problems)
{
    if (has_table_to_itself(viewer)) {
        add_problems(viewer->table->setup.problems, problems);
        table_fail(viewer->table);
    } else {
        activity_close(viewer);
        presenter_tell_problems(&viewer->presenter, problems);
    }
}

void activity_ask_for_move(struct viewer *viewer, struct prompt *prompt)
{
    struct presenter *presenter = viewer_presenter(viewer);
    presenter_refresh(presenter);
    prompt->question.wants_move = true;
    if (!presenter->display->redraws)
        return;
    questions_offer_keys(presenter->session, prompt->question.shortcuts);
    prompt_words_offer(viewer, &prompt->question);
}

int activity_read_move(struct viewer *viewer, const char *line)
{
    struct presenter *presenter = viewer_presenter(viewer);
    struct gg_text why = {0};
    int move = session_read(presenter->session, line, &why);
    if (move >= 0)
        presenter_point_at(presenter, move, false);
    else
        presenter_say(presenter, "%s", why.length > 0 ? why.data : _("Type a move, or help."));
    return move;
}

void activity_begin_turn(struct viewer *viewer)
{
    viewer->activity->has_hinted = false;
    viewer->activity->wrong_count = 0;
}

void activity_rule_out(struct viewer *viewer, int move)
{
    struct activity *activity = viewer->activity;
    if (activity->wrong_count < MOST_WRONG_MOVES)
        activity->wrong_moves[activity->wrong_count++] = move;
}

static bool is_ruled_out(const struct activity *activity, int move)
{
    for (int i = 0; i < activity->wrong_count; i++)
        if (activity->wrong_moves[i] == move)
            return true;
    return false;
}

/* Its neighbours in the list are mostly near it on the board. Which of them it is must not follow
   from its place. False if so few are left that this would be no help. */
static bool name_candidates(struct activity *activity, int move)
{
    enum { MOST = 3 };
    struct presenter *presenter = &activity->presenter;
    struct session *session = presenter->session;
    int legal = session_turn(session)->count;
    int *open = allocate((size_t)legal, sizeof *open);
    int left = 0;
    int place = 0;
    for (int i = 0; i < legal; i++) {
        place = i == move ? left : place;
        if (i == move || !is_ruled_out(activity, i))
            open[left++] = i;
    }
    int count = left > MOST ? MOST : left - 1;
    uint64_t random = session_deal(session)->seed + session_length(session);
    int first = place - gg_random_below(&random, count);
    first = first < 0 ? 0 : first + count > left ? left - count : first;
    struct gg_text names = {0};
    char name[GG_NAME_SIZE];
    for (int i = first; count > 1 && i < first + count && session_name_move(session, open[i], name);
         i++) {
        gg_say(&names, "%s%s", i > first ? ", " : "", name);
        presenter_note_better(presenter, open[i]);
    }
    free(open);
    if (count > 1)
        presenter_say(presenter, _("It is one of these: %s. Another hint shows which."),
                      names.data);
    return count > 1;
}

/* The marks last only for this picture. */
void activity_hint(struct viewer *viewer, int move)
{
    struct activity *activity = viewer->activity;
    struct presenter *presenter = &activity->presenter;
    if (activity->has_hinted || !name_candidates(activity, move))
        presenter_show_advice(presenter, move, &(struct gg_advice){0});
    else if (presenter->display->redraws)
        presenter_show(presenter, SHOW_CHANGE);
    presenter->better.count = 0;
    activity->has_hinted = true;
}

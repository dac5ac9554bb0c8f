/* What replays, reviews and puzzles share. */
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

/* Its neighbours in the list are mostly near it on the board. Which of them it is must not follow
   from the list. */
static void name_candidates(struct presenter *presenter, int move)
{
    enum { MOST = 3 };
    struct session *session = presenter->session;
    int legal = session_turn(session)->count;
    int count = legal > MOST ? MOST : legal - 1;
    uint64_t random = session_deal(session)->seed + session_length(session);
    int first = move - gg_random_below(&random, count);
    first = first < 0 ? 0 : first + count > legal ? legal - count : first;
    struct gg_text names = {0};
    char name[GG_NAME_SIZE];
    for (int i = first; i < first + count && session_name_move(session, i, name); i++)
        gg_say(&names, "%s%s", i > first ? ", " : "", name);
    presenter_say(presenter, _("It is one of these: %s. Another hint shows which."), names.data);
}

void activity_hint(struct viewer *viewer, int move, bool is_first)
{
    struct presenter *presenter = viewer_presenter(viewer);
    if (is_first && session_turn(presenter->session)->count > 2)
        name_candidates(presenter, move);
    else
        presenter_show_advice(presenter, move, &(struct gg_advice){0});
}

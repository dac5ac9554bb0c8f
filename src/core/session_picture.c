/* Takes a picture of a session. This is the one place that decides what a viewer gets to know. */
#include "core/commentary.h"
#include "core/picture_grids.h"
#include "core/picture_moves.h"
#include "core/session_private.h"

#include <string.h>

static void add_events(const struct session *session, struct viewpoint viewpoint,
                       struct picture *picture)
{
    const struct referee *referee = &session->referee;
    size_t count = viewpoint.events < referee->steps ? viewpoint.events : referee->steps;
    struct picture_event *events = pool_allocate(&picture->pool, count, sizeof *events);
    for (size_t i = 0; i < count; i++) {
        const struct step *step = &referee->history[referee->steps - count + i];
        struct gg_event event =
            viewpoint.sees_all ? step->event : step_as_seen(step, viewpoint.seat);
        struct gg_text text = {0};
        commentary_move(referee->game, &event, session->names, &text);
        events[i] = (struct picture_event){pool_duplicate(&picture->pool, text.data),
                                           strcmp(event.move, "?") == 0};
    }
    picture->event_count = count;
    picture->events = events;
}

static void add_result(const struct session *session, struct picture *picture)
{
    const struct referee *referee = &session->referee;
    struct gg_text text = {0};
    commentary_result(&referee->result, referee->game->seats, session->names, referee->why.data,
                      &text);
    picture->result = pool_duplicate(&picture->pool, text.data);
}

/* Where a ship may still go would show where the others lie. */
static bool may_know_moves(struct session *session, struct viewpoint viewpoint)
{
    int mover = session_mover(session);
    return mover != GG_NOBODY &&
           (viewpoint.sees_all || viewpoint.seat == mover || !session_turn_is_private(session));
}

void session_picture(struct session *session, struct viewpoint viewpoint, struct picture *picture)
{
    struct referee *referee = &session->referee;
    bool revealed = viewpoint.sees_all || referee->result.end != END_UNFINISHED;
    picture_free(picture);
    picture_add_grids(picture, referee->game, referee_show(referee, viewpoint.seat, revealed),
                      session->names);
    add_events(session, viewpoint, picture);
    add_result(session, picture);
    if (viewpoint.with_moves && may_know_moves(session, viewpoint))
        picture_add_moves(picture, referee->game, referee_turn(referee));
}

/* Takes a picture of a session. This is the one place that decides what a viewer gets to know. */
#include "base/i18n.h"
#include "session/commentary.h"
#include "session/picture_parts.h"
#include "session/session_private.h"

#include <string.h>

static struct audience audience_of(struct viewpoint viewpoint)
{
    return (struct audience){viewpoint.names->familiar,
                             viewpoint.is_alone ? viewpoint.seat : GG_NOBODY};
}

static void add_result(const struct session *session, struct audience audience, const void *view,
                       struct picture *picture)
{
    const struct referee *referee = &session->referee;
    struct gg_text text = {0};
    commentary_result(referee->game, view, &referee->result, audience, referee->why.data, &text);
    picture->result = picture_keep_lines(picture, text.data);
}

/* Legal moves can be secret: where a ship may go shows where the others lie. */
static bool may_know_moves(struct session *session, struct viewpoint viewpoint)
{
    int mover = session_mover(session);
    return mover != GG_NOBODY &&
           (viewpoint.sees_all || viewpoint.seat == mover || !session_turn_is_private(session));
}

static void add_seats(const struct session *session, struct viewpoint viewpoint,
                      struct picture *picture)
{
    const struct game *game = session->referee.game;
    /* A narrator calls everybody by name, so "You" needs that name beside it. */
    bool is_named = game->narrator.announce && !game->companion.announce && !game->narrator.symbol;
    picture->seat_count = game->seats;
    for (int seat = 0; seat < game->seats; seat++) {
        const char *label = seat_names_label(viewpoint.names, seat, audience_of(viewpoint).you);
        const char *name = viewpoint.names->labels[seat];
        const char *symbol = session_symbol(session, seat);
        picture->seats[seat] = (struct picture_seat){
            picture_keep_lines(picture, label),
            picture_keep_lines(picture,
                               is_named && label != name ? name : viewpoint.names->levels[seat]),
            picture_keep_lines(picture, symbol ? symbol : ""), picture->seats[seat].color};
    }
}

static void add_turn(const struct session *session, struct audience audience,
                     struct picture *picture)
{
    int mover = picture->mover = session_mover(session);
    if (mover == GG_NOBODY || !session_deal(session)->players[mover])
        return;
    const char *name = audience.names[mover];
    if (!session_mover_is_person(session))
        picture->turn = pool_printf(&picture->pool, _("%s is thinking..."), name);
    else if (mover == audience.you)
        picture->turn = _("Your turn");
    else
        /* TRANSLATORS: whose turn it is, in very few words. */
        picture->turn = pool_printf(&picture->pool, _("%s's turn"), name);
}

static void sum_up_winning_line(const struct picture *picture, struct gg_text *summary)
{
    struct gg_text cells = {0};
    for (const struct picture_grid *grid = picture->grids;
         grid < picture->grids + picture->grid_count; grid++)
        picture_list_marked(&cells, grid, GG_MARK_WINNING);
    if (cells.length == 0)
        return;
    gg_say(summary, _("Winning line: %s"), cells.data);
    gg_say(summary, "\n");
}

static void add_ending(const struct game *game, const void *view, struct picture *picture)
{
    struct gg_text summary = {0};
    sum_up_winning_line(picture, &summary);
    for (int seat = 0; game->companion.sum_up && seat < game->seats; seat++) {
        struct gg_text words = {0};
        game->companion.sum_up(game->rules, view, seat, &words);
        if (words.length == 0)
            continue;
        gg_say(&summary, _("%s: %s"), picture->seats[seat].label, words.data);
        gg_say(&summary, "\n");
    }
    picture->summary = picture_keep_lines(picture, summary.data);
    const char *last_line = strrchr(picture->result, '\n');
    /* Whoever gives up alone leaves nobody to win. */
    picture->verdict = last_line ? last_line + 1 : picture->result;
    if (!*picture->verdict)
        picture->verdict = _("The game is over.");
}

static void add_part_for_scripts(const struct session *session, const struct seat_names *names,
                                 const void *view, struct picture *picture)
{
    struct picture *part = picture->for_scripts = pool_allocate(&picture->pool, 1, sizeof *part);
    picture_add_grids(part, session->referee.game, view, false, names->plain, names->plain);
    add_result(session, (struct audience){names->plain, GG_NOBODY}, view, part);
}

void session_picture(struct session *session, struct viewpoint viewpoint, struct picture *picture)
{
    struct referee *referee = &session->referee;
    const struct game *game = referee->game;
    if (!viewpoint.names)
        viewpoint.names = &session->names;
    struct audience audience = audience_of(viewpoint);
    bool is_over = referee->result.end != END_UNFINISHED;
    const void *view = referee_show(referee, viewpoint.seat, viewpoint.sees_all || is_over);
    const char *labels[GG_MAX_SEATS];
    for (int seat = 0; seat < game->seats; seat++)
        labels[seat] = seat_names_label(viewpoint.names, seat, audience.you);
    picture_free(picture);
    picture_add_grids(picture, game, view, true, audience.names, labels);
    add_result(session, audience, view, picture);
    picture->length = session_length(session);
    add_seats(session, viewpoint, picture);
    add_turn(session, audience, picture);
    add_part_for_scripts(session, viewpoint.names, view, picture);
    if (is_over)
        add_ending(game, view, picture);
    if (viewpoint.with_shade && !is_over)
        picture_offer_shade(picture, game, view);
    if (viewpoint.with_moves && may_know_moves(session, viewpoint))
        picture_add_moves(picture, game, referee_turn(referee));
}

bool session_has_shade(struct session *session)
{
    const struct game *game = session->referee.game;
    bool cells[GG_MAX_SIDE * GG_MAX_SIDE] = {0};
    struct gg_text why = {0};
    if (game->scenery.shade && session_mover(session) != GG_NOBODY)
        game->scenery.shade(game->rules,
                            referee_show(&session->referee, session_mover(session), false), cells,
                            &why);
    return why.length > 0;
}

bool session_describe_move(const struct session *session, struct viewpoint viewpoint,
                           struct gg_text *text)
{
    const struct referee *referee = &session->referee;
    const struct step *step = &referee->history[referee->steps - 1];
    struct gg_event event = viewpoint.sees_all ? step->event : step_as_seen(step, viewpoint.seat);
    if (!viewpoint.names)
        viewpoint.names = &session->names;
    commentary_move(referee->game, &event, audience_of(viewpoint), text);
    return strcmp(event.move, "?") != 0;
}

bool session_repeats_secret_move(const struct session *session, struct viewpoint viewpoint)
{
    const struct referee *referee = &session->referee;
    if (referee->steps < 2 || viewpoint.sees_all)
        return false;
    struct gg_event last = step_as_seen(&referee->history[referee->steps - 1], viewpoint.seat);
    struct gg_event before = step_as_seen(&referee->history[referee->steps - 2], viewpoint.seat);
    return last.seat == before.seat && strcmp(last.move, "?") == 0 &&
           strcmp(before.move, "?") == 0 && !*last.outcome && !*before.outcome;
}

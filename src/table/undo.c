/*
 * Taking moves back: on one's own turn, during another's, or once the game is over. The session
 * says what may be taken back without giving a secret away. The people at other terminals must
 * agree.
 */
#include "base/i18n.h"
#include "table/table_private.h"

/* Where the next game of a series begins at once, a person who has not moved in it yet means the
   game before. */
static struct session *target_of(const struct viewer *viewer)
{
    const struct table *table = viewer->table;
    bool means_previous = table->undo.has_previous && table->is_in_game &&
                          viewer_is_interactive(viewer) && !viewer->presenter.display->redraws &&
                          !session_has_move_of(table->session, viewer->presenter.seats);
    return means_previous ? table->undo.previous : table->session;
}

/* Of people who share a terminal, it is the mover who asks, if one of them is to move. */
static const char *find_obstacle(const struct viewer *viewer, struct undo *undo)
{
    const struct session *session = target_of(viewer);
    int mover = session_mover(session);
    return session_undo_obstacle(
        session,
        presenter_has_seat(&viewer->presenter, mover) ? 1U << mover : viewer->presenter.seats,
        undo);
}

bool undo_is_possible(const struct viewer *viewer)
{
    return !find_obstacle(viewer, &(struct undo){0});
}

void undo_withdraw(struct table *table)
{
    table->undo.asker = NULL;
    for (int i = 0; i < table->viewer_count; i++)
        table->viewers[i].must_allow_undo = false;
}

/* As when a person takes back a secret move, before the turn has passed. */
static bool concerns_nobody_else(const struct session *session, struct undo undo)
{
    return session_continues_in_secret(session) && session_mover(session) == undo.seat;
}

static void ask_others(struct viewer *viewer, struct session *session)
{
    struct table *table = viewer->table;
    bool is_private = concerns_nobody_else(session, table->undo.moves);
    table->undo.asker = viewer;
    table->undo.target = session;
    for (struct viewer *each = table->viewers; each < table->viewers + table->viewer_count; each++)
        each->must_allow_undo = !is_private && each != viewer && each->presenter.people > 0;
}

void undo_ask(struct viewer *viewer)
{
    struct table *table = viewer->table;
    struct session *session = target_of(viewer);
    if (table->undo.asker)
        return;
    language_use(viewer->language);
    const char *obstacle = find_obstacle(viewer, &table->undo.moves);
    if (obstacle)
        presenter_say(&viewer->presenter, "%s", obstacle);
    else
        ask_others(viewer, session);
}

/* The result stands, so it does not matter what the ending has shown. */
void undo_ask_to_play_on(struct viewer *viewer, size_t length)
{
    struct table *table = viewer->table;
    const char *obstacle = session_reopening_obstacle(table->session, length);
    if (!obstacle && (table->undo.asker || table->phase == PHASE_LEAVING))
        obstacle = _("You cannot play on from here.");
    if (obstacle) {
        presenter_say(&viewer->presenter, "%s", obstacle);
        return;
    }
    int seat = 0;
    while (seat + 1 < table->game->seats && !presenter_has_seat(&viewer->presenter, seat))
        seat++;
    activity_close(viewer);
    table->undo.moves = (struct undo){seat, length, .is_leap = true};
    ask_others(viewer, table->session);
}

void undo_answer(struct viewer *viewer, bool allows)
{
    viewer->must_allow_undo = false;
    if (allows)
        return;
    announce_about(viewer, viewer->is_away ? N_("%s is away, so the move cannot be taken back.")
                                           : N_("%s does not allow the move to be taken back."));
    undo_withdraw(viewer->table);
}

static void tell_undo(struct presenter *presenter, int seat, size_t moves)
{
    if (moves > 0 && presenter_is_you(presenter, seat))
        presenter_say(presenter, _("Your last move is taken back."));
    else if (moves > 0)
        presenter_say(presenter, _("The last move of %s is taken back."),
                      presenter_name(presenter, seat));
    if (moves > 1)
        presenter_say(presenter, _("So are all the moves that followed it."));
    presenter->stale = true;
}

/* The game in hand is given up, and is dealt again later. */
static void return_to_previous(struct table *table)
{
    moves_cancel(table);
    session_swap(table->session, table->undo.previous);
    table->deal = *session_deal(table->session);
    table->is_in_game = false;
}

static void take_back(struct table *table)
{
    if (table->undo.target != table->session)
        return_to_previous(table);
    struct undo undo = table->undo.moves;
    size_t moves = session_length(table->session) - undo.length;
    viewer_forget_typed_ahead(table->undo.asker);
    viewers_foreach (each, table) {
        activity_close(each);
        tell_undo(&each->presenter, undo.seat, undo.is_leap ? 0 : moves);
    }
    if (session_mover(table->session) == GG_NOBODY) {
        table->undo.reopens_game = true;
        table_enter(table, PHASE_DEALING);
        return;
    }
    moves_cancel(table);
    if (!concerns_nobody_else(table->session, undo))
        challenges_note_help(table, table->undo.asker->presenter.seats);
    session_rewind(table->session, undo.length);
    moves_begin_turn(table);
}

bool undo_advance(struct table *table)
{
    bool is_agreed = table->undo.asker != NULL;
    for (struct viewer *each = table->viewers; each < table->viewers + table->viewer_count;
         each++) {
        if (each->must_allow_undo && each->is_away) {
            undo_answer(each, false);
            return true;
        }
        is_agreed &= !each->must_allow_undo;
    }
    if (is_agreed)
        take_back(table);
    return is_agreed;
}

/* It keeps its number, and so its dice. A run of its own tells it from the game that counted. */
bool undo_reopen_game(struct table *table)
{
    table->undo.reopens_game = table->undo.has_previous = false;
    if (!seed_from_system(&table->saving.run, table->setup.problems))
        return false;
    session_reopen(table->session, table->undo.moves.length);
    return true;
}

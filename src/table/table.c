/* The table as a whole: opening it, settling it after each event, stopping and closing it. */
#include "table/table_private.h"

#include "base/i18n.h"

#include <stdlib.h>

static const double LEAVING_PATIENCE = 2; /* seconds for guests to confirm the last record */

struct viewer *viewers_next(struct table *table, struct viewer *previous)
{
    struct viewer *next = previous ? previous + 1 : table->viewers;
    if (next == table->viewers + table->viewer_count)
        next = NULL;
    language_use(next ? next->language : NULL);
    return next;
}

struct viewer *viewer_of_seat(struct table *table, int seat)
{
    for (int i = 0; i < table->viewer_count; i++)
        if (presenter_has_seat(&table->viewers[i].presenter, seat))
            return &table->viewers[i];
    return table_own(table);
}

void viewer_go_away(struct viewer *viewer)
{
    viewer->is_away = true;
    viewer->confirming = TOPIC_NONE;
    viewer_forget_typed_ahead(viewer);
    activity_close(viewer);
    advice_cancel(viewer);
    if (viewer->table->undo.asker == viewer)
        undo_withdraw(viewer->table);
}

/* The questions of the phase before are withdrawn. */
void table_enter(struct table *table, enum phase phase)
{
    language_use(NULL);
    table->phase = phase;
    table->phase_began = table->now;
    table->deadline = 0;
    undo_withdraw(table);
    for (int i = 0; i < table->viewer_count; i++)
        table->viewers[i].asked = TOPIC_NONE;
}

bool table_is_asking(const struct table *table)
{
    for (int i = 0; i < table->viewer_count; i++)
        if (table->viewers[i].asked != TOPIC_NONE)
            return true;
    return false;
}

bool viewers_any(const struct table *table, bool (*holds)(const struct viewer *))
{
    for (int i = 0; i < table->viewer_count; i++)
        if (holds(&table->viewers[i]))
            return true;
    return false;
}

/* ---- Stopping ---- */

static void stop(struct table *table)
{
    language_use(NULL);
    waiting_tell_of_hang(table, true);
    if (table->is_in_game) {
        saving_update(&table->saving);
        table->has_failed |= !saving_record_game(&table->saving, table->setup.problems);
    }
    table->is_in_game = false;
    /* An invitation that nobody has followed is not worth resuming. */
    if (table->setup.hosting && !table->has_had_guest && !table->setup.save)
        saving_finish(&table->saving);
    if (table->phase == PHASE_LEAVING && table->setup.hosting &&
        !viewers_any(table, guest_lacks_record))
        saving_finish(&table->saving);
    table_enter(table, PHASE_CLOSED);
}

void table_begin_leaving(struct table *table)
{
    table_enter(table, PHASE_LEAVING);
    table->deadline = table->now + LEAVING_PATIENCE;
}

void table_quit(struct table *table)
{
    if (table->phase != PHASE_REMATCH) {
        stop(table);
        return;
    }
    viewers_foreach (each, table)
        activity_close(each);
    table_begin_leaving(table);
}

void table_fail(struct table *table)
{
    table->has_failed = true;
    stop(table);
}

/* If it was the display that failed, the last flush will say so. */
void table_blame(struct table *table, const struct player *player, const char *why)
{
    struct display *display = table->setup.display;
    if (display->flush(display))
        add_plugin_error(table->setup.problems, player->name, why);
    table_fail(table);
}

void table_refuse_rematch(struct viewer *viewer)
{
    announce_about(viewer, N_("%s does not want to play again."));
    table_begin_leaving(viewer->table);
}

static bool is_reviewing(const struct viewer *viewer)
{
    return viewer->activity != NULL;
}

static bool may_still_answer(const struct viewer *viewer)
{
    return guest_owes_answer(viewer) && !viewer->is_away;
}

static bool advance_leaving(struct table *table)
{
    if (viewers_any(table, is_reviewing) ||
        (viewers_any(table, may_still_answer) && table->now < table->deadline))
        return false;
    stop(table);
    return true;
}

/* ---- Settling ---- */

/* Returns whether anything has changed. */
static bool advance(struct table *table)
{
    if (undo_advance(table) || activity_advance(table))
        return true;
    if (table->phase == PHASE_LEAVING)
        return advance_leaving(table);
    return table->phase == PHASE_MOVING ? moves_advance(table) : games_advance(table);
}

static bool use_typed_ahead(struct table *table)
{
    for (int i = 0; i < table->viewer_count; i++)
        if (viewer_use_typed_ahead(&table->viewers[i]))
            return true;
    return false;
}

void table_settle(struct table *table)
{
    do {
        language_use(NULL);
        while (advance(table))
            continue;
        if (table->phase == PHASE_CLOSED)
            return;
        guests_tell_of_saving(table);
        waiting_tell_of_hang(table, false);
        viewers_foreach (each, table)
            questions_pose(each);
    } while (use_typed_ahead(table));
}

/* ---- Opening and closing ---- */

struct viewer *viewers_add(struct table *table)
{
    struct viewer *viewer = &table->viewers[table->viewer_count++];
    viewer->table = table;
    viewer->presenter = (struct presenter){table->setup.display, table->session, .seat = GG_NOBODY};
    return viewer;
}

static struct table *make_table(const struct table_setup *setup, const struct viewer_kind *terminal,
                                const struct game *game, struct session *session)
{
    struct table *table = allocate(1, sizeof *table);
    table->setup = *setup;
    table->game = game;
    table->session = session;
    viewers_add(table)->kind = terminal;
    return table;
}

static void seat_players(struct table *table)
{
    for (int seat = 0; seat < table->game->seats; seat++) {
        const struct player *player = &table->setup.lineup->players[seat];
        bool is_guest = table->setup.plan->players[seat].is_guest;
        struct viewer *viewer = is_guest ? viewers_add(table) : table_own(table);
        if (is_guest)
            guests_add(viewer, seat);
        if (is_guest || player_is_person(player)) {
            viewer->presenter.seats |= 1U << seat;
            viewer->presenter.people++;
        }
        games_seat(table, seat, player);
    }
}

static void set_up_saving(struct table *table)
{
    const struct table_setup *setup = &table->setup;
    struct presenter *own = &table_own(table)->presenter;
    bool is_at_terminal = own->people > 0 && setup->display->interactive;
    table->saving = (struct saving){
        .session = table->session,
        .presenter = own,
        .plan = setup->plan,
        .series = &table->series,
        .autosave = setup->autosave,
        .record_file = setup->record_file,
        .log = &setup->lineup->services.log,
        .hosting = setup->hosting,
        .recording.path = pool_keep(&table->pool, record_file_full_path(setup->record_file)),
        .run = setup->run,
        .resumed_run = setup->save ? setup->save->record.run : setup->run,
        .has_person = own->people > 0 || setup->hosting,
        .keeps_history = setup->installation->keeps_history && is_at_terminal,
        .automatic = setup->autosave->path || is_at_terminal || setup->hosting,
        .saved = setup->autosave->path != NULL,
    };
}

struct table *table_open(const struct table_setup *setup, const struct viewer_kind *terminal,
                         double now)
{
    const struct game *game = &setup->plan->game;
    struct table *table = make_table(setup, terminal, game, session_open(game));
    table->now = now;
    table->undo.previous = session_open(game);
    table->deal.seed = setup->seed;
    table_own(table)->bell.is_on = setup->hosting && setup->installation->rings_bell;
    seat_players(table);
    set_up_saving(table);
    if (!setup->hosting)
        announce_run(table_own(table));
    games_start(table);
    return table;
}

struct table *table_open_bare(const struct table_setup *setup, const struct viewer_kind *terminal,
                              const struct game *game, struct session *session)
{
    struct table *table = make_table(setup, terminal, game, session);
    table_enter(table, PHASE_ACTIVITY);
    return table;
}

static void take_leave(struct table *table)
{
    struct presenter *own = &table_own(table)->presenter;
    saving_try_once_more(&table->saving);
    guests_tell_of_saving(table);
    /* What only one of the people may see must not stay on the terminal. */
    if (own->people > 1 && own->seat != GG_NOBODY && session_mover(table->session) != GG_NOBODY &&
        own->display->interactive)
        own->display->hide(own->display);
    if (!table->has_failed)
        saving_tell_how_to_resume(&table->saving);
}

static void close_viewer(struct viewer *viewer)
{
    struct display *display = viewer->presenter.display;
    display->pose(display, NULL);
    activity_close(viewer);
    presenter_free(&viewer->presenter);
    if (viewer->kind->close)
        viewer->kind->close(viewer);
    analyst_close(&viewer->analyst);
    buffer_free(&viewer->typed_ahead);
    free(viewer->file);
}

bool table_close(struct table *table)
{
    bool has_played = table->setup.plan != NULL;
    if (has_played)
        take_leave(table);
    bool is_well = !table->has_failed && table->setup.display->flush(table->setup.display);
    for (int i = 0; i < table->viewer_count; i++)
        close_viewer(&table->viewers[i]);
    saving_free(&table->saving);
    if (has_played)
        session_close(table->session);
    session_close(table->undo.previous);
    pool_free(&table->invitations);
    pool_free(&table->pool);
    free(table);
    return is_well;
}

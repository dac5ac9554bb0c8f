/* From one game to the next: seats, deals, endings, series and leaving. */
#include "table/table_private.h"

#include "base/i18n.h"
#include "display/print_problems.h"
#include "setup/titles.h"

#include <stdlib.h>

static const double WATCHERS_PAUSE = 2.5; /* seconds between two games that nobody here plays */
static const double LEAVING_PATIENCE = 2; /* for guests to confirm the last record */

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
    playback_close(viewer);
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

static bool is_any(const struct table *table, bool (*holds)(const struct viewer *))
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
    if (table->phase == PHASE_LEAVING && table->setup.hosting && !is_any(table, guest_lacks_record))
        saving_finish(&table->saving);
    table_enter(table, PHASE_CLOSED);
}

static void begin_leaving(struct table *table)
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
        playback_close(each);
    begin_leaving(table);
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
    begin_leaving(viewer->table);
}

static bool is_reviewing(const struct viewer *viewer)
{
    return viewer->playback && !viewer->is_away;
}

static bool may_still_answer(const struct viewer *viewer)
{
    return guest_owes_answer(viewer) && !viewer->is_away;
}

static bool advance_leaving(struct table *table)
{
    if (is_any(table, is_reviewing) ||
        (is_any(table, may_still_answer) && table->now < table->deadline))
        return false;
    stop(table);
    return true;
}

/* ---- Seats ---- */

void table_seat(struct table *table, int seat, const struct player *player)
{
    const char *level = level_option(player->plugin) ? player->options[0].text : NULL;
    table->deal.players[seat] = player;
    table->identities[seat] =
        identity_make(&table->pool, player_identity(player), player->plugin, level);
}

static void begin_series(struct table *table)
{
    int seats = table->game->seats;
    /* Alone, nobody can catch the leader. */
    table->series = (struct series){.best_of = seats > 1 ? table->setup.plan->best_of : 1, seats};
    table->total.seats = seats;
    if (table->setup.save)
        table->total = table->series = table->setup.save->series;
    table_enter(table, PHASE_DEALING);
}

void table_take_seat(struct viewer *viewer, int seat)
{
    struct table *table = viewer->table;
    const struct player *players = table->setup.lineup->players;
    int person = identities_lone_person(table->identities, table->game->seats);
    table_seat(table, person, &players[seat]);
    table_seat(table, seat, &players[person]);
    viewer->presenter.seats = 1U << seat;
    begin_series(table);
}

/* The board helps with the choice, where there is room or it is not the usual one. */
static void offer_seats(struct table *table)
{
    const struct plan *plan = table->setup.plan;
    uint64_t seed = table->deal.seed;
    table_enter(table, PHASE_CHOOSING_SEAT);
    table_own(table)->asked = TOPIC_SEAT;
    if (!table->setup.display->redraws && !plan->from)
        return;
    session_begin(table->session, &(struct deal){seed, 1, plan_opener(plan, seed, 1, 0)});
    if (!plan->from || session_play_opening(table->session, plan->from, table->setup.problems))
        presenter_show(&table_own(table)->presenter, SHOW_CHANGE);
}

/* ---- The start of a game ---- */

static bool deal_saved_game(struct table *table)
{
    const struct saved_game *save = table->setup.save;
    struct deal *deal = &table->deal;
    deal->seed = save->record.seed;
    deal->number = save->record.number;
    deal->first = save->record.first;
    deal->set = save->record.set;
    session_begin(table->session, deal);
    if (!session_follow_all(table->session, &save->record, table->setup.problems))
        return false;
    if (save->is_practice)
        session_mark_practice(table->session, save->given);
    if (session_mover(table->session) == GG_NOBODY) {
        table->saving.recording.is_done = save->recording.is_done;
        table->saving.recording.is_in_history = save->recording.is_in_history;
    }
    return true;
}

static bool deal_new_game(struct table *table)
{
    const struct plan *plan = table->setup.plan;
    struct deal *deal = &table->deal;
    table->saving.run = table->setup.run; /* a game for practice has had its own */
    deal->number++;
    if (table->setup.hosting)
        deal->seed = seed_derive(table->setup.hosting->seed, deal->number, SEED_HOSTED);
    deal->first = plan_opener(plan, deal->seed, deal->number, deal->number - 1);
    deal->set = 0;
    session_begin(table->session, deal);
    return !plan->from || session_play_opening(table->session, plan->from, table->setup.problems);
}

/* People who share a display start with a spectator's view. */
static void choose_point_of_view(struct presenter *presenter)
{
    presenter->is_alone = presenter->people == 1;
    presenter->seat = GG_NOBODY;
    for (int seat = 0; presenter->is_alone && seat < GG_MAX_SEATS; seat++)
        if (presenter_has_seat(presenter, seat))
            presenter->seat = seat;
}

static void prepare_players(struct table *table)
{
    for (int seat = 0; seat < table->game->seats; seat++) {
        const struct player *player = table->deal.players[seat];
        if (!player->plugin->player->prepare)
            continue;
        runner_request(runner_of(player), RUNNER_PREPARE, NULL, 0, NULL);
        runner_of(player)->busy_since = table->now;
    }
}

static bool is_not_ready_for_deal(const struct viewer *viewer)
{
    return viewer->table->has_begun && (viewer->is_away || guest_owes_answer(viewer));
}

static bool advance_dealing(struct table *table)
{
    if (is_any(table, is_not_ready_for_deal))
        return false;
    guests_forget_records(table);
    table_enter(table, PHASE_STARTING);
    table->saving.recording.is_done = table->saving.recording.is_in_history = false;
    prepare_players(table);
    bool (*deal)(struct table *) = table->setup.save ? deal_saved_game : deal_new_game;
    if (!(table->undo.reopens_game ? undo_reopen_game : deal)(table)) {
        table_fail(table);
        return true;
    }
    viewers_foreach (each, table) {
        choose_point_of_view(&each->presenter);
        announce_seats(table, &each->presenter);
    }
    if (table->setup.hosting && !table->has_begun)
        saving_update(&table->saving); /* so that no invitation is shown that a crash would spoil */
    return true;
}

static bool is_away(const struct viewer *viewer)
{
    return viewer->is_away;
}

static bool advance_starting(struct table *table)
{
    for (int seat = 0; seat < table->game->seats; seat++)
        if (runner_of(table->deal.players[seat])->request == RUNNER_PREPARE)
            return false;
    if (is_any(table, is_away))
        return false;
    viewers_foreach (each, table) {
        if (table->setup.hosting && !table->has_begun)
            announce_run(each);
        announce_game(each, table->setup.save != NULL);
    }
    table->has_begun = table->is_in_game = true;
    table->setup.save = NULL;
    moves_begin_turn(table);
    return true;
}

/* ---- The end of a game ---- */

/* Only those are asked whose display would lose the ending. For the others, no question would use
   up a move that they had typed ahead for the game that is over. */
static void pause_between_games(struct table *table)
{
    table_enter(table, PHASE_BETWEEN_GAMES);
    viewers_foreach (each, table) {
        if (each->presenter.people > 0 && each->presenter.display->redraws)
            each->asked = TOPIC_NEXT_GAME;
        else
            viewer_forget_typed_ahead(each);
    }
    if (!table->setup.hosting && table->setup.display->redraws && !table_is_asking(table))
        table->deadline = table->now + WATCHERS_PAUSE;
}

static void offer_rematch(struct table *table)
{
    if (!table->setup.hosting) /* a guest may still have to come back for the ending */
        saving_finish(&table->saving);
    table_enter(table, PHASE_REMATCH);
    viewers_foreach (each, table)
        if (each->presenter.people > 0)
            each->asked = TOPIC_AGAIN;
    if (!table_is_asking(table))
        begin_leaving(table);
}

/* A save's score leaves out the game in hand, so that is counted last. */
static bool keep_game(struct table *table)
{
    struct problems *problems = table->setup.problems;
    bool counts = !session_is_practice(table->session);
    guests_send_records(table);
    if (counts)
        saving_add_to_history(&table->saving, table->identities);
    bool is_shown = table->setup.display->flush(table->setup.display);
    session_explain_forfeit(table->session, problems);
    print_problems(problems);
    bool is_recorded = saving_record_game(&table->saving, problems);
    if (counts) {
        series_count(&table->series, session_result(table->session));
        series_count(&table->total, session_result(table->session));
    }
    return is_shown && is_recorded;
}

void table_end_game(struct table *table)
{
    table->is_in_game = false;
    viewers_foreach (each, table) {
        each->confirming = TOPIC_NONE; /* that was about this game */
        announce_ending(each);
    }
    if (!keep_game(table)) {
        table_fail(table);
        return;
    }
    viewers_foreach (each, table)
        announce_standing(each);
    (series_is_over(&table->series) ? offer_rematch : pause_between_games)(table);
}

static bool advance_between_games(struct table *table)
{
    if (table_is_asking(table) || table->undo.asker || table->now < table->deadline)
        return false;
    table_enter(table, PHASE_DEALING);
    return true;
}

/* A guest who has only lost the connection is waited for. */
static bool advance_rematch(struct table *table)
{
    for (int i = 0; i < table->viewer_count; i++) {
        if (table->viewers[i].asked == TOPIC_AGAIN && table->viewers[i].has_left) {
            table_refuse_rematch(&table->viewers[i]);
            return true;
        }
    }
    if (table_is_asking(table) || table->undo.asker)
        return false;
    begin_series(table);
    return true;
}

/* ---- Settling ---- */

/* Returns whether anything has changed. The other phases end only by an answer. */
static bool advance(struct table *table)
{
    static bool (*const by_phase[PHASE_CLOSED + 1])(struct table *) = {
        [PHASE_DEALING] = advance_dealing, [PHASE_STARTING] = advance_starting,
        [PHASE_MOVING] = moves_advance,    [PHASE_BETWEEN_GAMES] = advance_between_games,
        [PHASE_REMATCH] = advance_rematch, [PHASE_LEAVING] = advance_leaving};
    return undo_advance(table) || (by_phase[table->phase] && by_phase[table->phase](table));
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

static struct viewer *add_viewer(struct table *table)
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
    add_viewer(table)->kind = terminal;
    return table;
}

static void seat_players(struct table *table)
{
    for (int seat = 0; seat < table->game->seats; seat++) {
        const struct player *player = &table->setup.lineup->players[seat];
        bool is_guest = table->setup.plan->players[seat].is_guest;
        struct viewer *viewer = is_guest ? add_viewer(table) : table_own(table);
        if (is_guest)
            guests_add(viewer, seat);
        if (is_guest || player_is_person(player)) {
            viewer->presenter.seats |= 1U << seat;
            viewer->presenter.people++;
        }
        table_seat(table, seat, player);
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
    table->deal.seed = setup->seed;
    seat_players(table);
    set_up_saving(table);
    if (!setup->hosting)
        announce_run(table_own(table));
    if (setup->plan->choose && !setup->hosting && game->seats > 1 &&
        identities_lone_person(table->identities, game->seats) != GG_NOBODY)
        offer_seats(table);
    else
        begin_series(table);
    return table;
}

struct table *table_open_replay(const struct table_setup *setup, const struct viewer_kind *terminal,
                                const struct reopened *reopened)
{
    struct table *table = make_table(setup, terminal, &reopened->game, reopened->session);
    table_enter(table, PHASE_REPLAYING);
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
    playback_close(viewer);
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
    pool_free(&table->pool);
    free(table);
    return is_well;
}

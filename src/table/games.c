/* From one game to the next: the seats, the deal, the ending, the series and playing again. */
#include "base/i18n.h"
#include "display/print_problems.h"
#include "setup/titles.h"
#include "table/table_private.h"

static const double WATCHERS_PAUSE = 2.5; /* seconds between two games that nobody here plays */

/* ---- Seats ---- */

void games_seat(struct table *table, int seat, const struct player *player)
{
    const char *level = level_option(player->plugin) ? player->options[0].text : NULL;
    table->deal.players[seat] = player;
    table->identities[seat] =
        identity_make(&table->pool, player_identity(player), player->plugin, level);
}

static void begin_series(struct table *table)
{
    int seats = table->game->seats;
    /* A solitaire has no series: its first win would decide it. */
    table->series = (struct series){.best_of = seats > 1 ? table->setup.plan->best_of : 1, seats};
    table->total.seats = seats;
    if (table->setup.save)
        table->total = table->series = table->setup.save->series;
    table_enter(table, PHASE_DEALING);
}

void games_take_seat(struct viewer *viewer, int seat)
{
    struct table *table = viewer->table;
    const struct player *players = table->setup.lineup->players;
    int person = identities_lone_person(table->identities, table->game->seats);
    games_seat(table, person, &players[seat]);
    games_seat(table, seat, &players[person]);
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

void games_start(struct table *table)
{
    if (table->setup.plan->choose && table->game->seats > 1 &&
        identities_lone_person(table->identities, table->game->seats) != GG_NOBODY)
        offer_seats(table);
    else
        begin_series(table);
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
    session_mark_helped(table->session, save->record.helped);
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
    table->undo.has_previous = table->has_begun && table->series.played > 0;
    if (table->undo.has_previous)
        session_swap(table->session, table->undo.previous);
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
        runner_request(runner_of(player), RUNNER_PREPARE, NULL, NULL, NULL);
        runner_of(player)->busy_since = table->now;
    }
}

static bool is_not_ready_for_deal(const struct viewer *viewer)
{
    return viewer->table->has_begun && (viewer->is_away || guest_owes_answer(viewer));
}

static bool advance_dealing(struct table *table)
{
    if (viewers_any(table, is_not_ready_for_deal))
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
    if (viewers_any(table, is_away))
        return false;
    viewers_foreach (each, table) {
        if (table->setup.hosting && !table->has_begun)
            announce_run(each);
        announce_game(each, table->setup.save != NULL);
    }
    if (!table->has_begun)
        challenges_begin(table);
    table->has_begun = table->is_in_game = true;
    bool offers_second_try = table->setup.save && table->setup.save->recording.offers_second_try;
    table->setup.save = NULL;
    moves_go_on(table, offers_second_try);
    return true;
}

/* ---- The end of a game ---- */

/* Only a display that redraws waits for Enter, since the next game replaces the ending there. A
   move that anybody has typed ahead was meant for the game that is over. */
static void pause_between_games(struct table *table)
{
    table_enter(table, PHASE_BETWEEN_GAMES);
    viewers_foreach (each, table) {
        if (each->presenter.people > 0 && each->presenter.display->redraws)
            each->asked = TOPIC_NEXT_GAME;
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
        if (each->presenter.people > 0 && !challenges_are_done(table))
            each->asked = TOPIC_AGAIN;
    if (challenges_are_done(table) && viewer_is_interactive(table_own(table)))
        table_own(table)->asked = TOPIC_DONE;
    if (!table_is_asking(table))
        table_begin_leaving(table);
}

/* The series counts the game last, since a save that is written here holds the score before it. */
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

void games_end(struct table *table)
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
    challenges_count(table);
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

bool games_advance(struct table *table)
{
    switch (table->phase) {
    case PHASE_DEALING:
        return advance_dealing(table);
    case PHASE_STARTING:
        return advance_starting(table);
    case PHASE_BETWEEN_GAMES:
        return advance_between_games(table);
    case PHASE_REMATCH:
        return advance_rematch(table);
    default:
        return false;
    }
}

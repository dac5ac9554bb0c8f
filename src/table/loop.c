/* The table's loop. It waits for keys, messages and deadlines, and passes each on as an event. */
#include "base/loop.h"
#include "base/system.h"
#include "table/table_private.h"

#include <stdlib.h>
#include <unistd.h>

/* ---- This terminal, as a kind of viewer ---- */

static bool serve_terminal(struct viewer *viewer)
{
    struct display *display = viewer->presenter.display;
    struct gg_text why = {0};
    const char *line;
    enum reply reply =
        viewer_takes_input(viewer) ? display->poll(display, &line, &why) : REPLY_NOT_YET;
    if (reply == REPLY_LINE)
        viewer_hear(viewer, line, true);
    else if (reply == REPLY_NEVER)
        viewer_hear_end(viewer, why.data);
    return reply != REPLY_NOT_YET;
}

static void watch_terminal(const struct viewer *viewer, struct watch *watch)
{
    if (viewer_takes_input(viewer))
        watch_for_input(watch, viewer->presenter.display->input_fd);
}

static const struct viewer_kind terminal = {serve_terminal, watch_terminal};

/* ---- Players ---- */

static int seat_count(const struct table *table)
{
    return table->setup.lineup ? table->setup.lineup->count : 0;
}

static bool serve_standard_input(struct table *table, struct runner *runner)
{
    struct services *services = &table->setup.lineup->services;
    struct gg_text why = {0};
    const char *line;
    if (!runner->wants_line || !services_poll_line(services, &line, &why))
        return false;
    runner_reply(runner, line ? RUNNER_LINE : RUNNER_NO_LINE, line ? line : why.data,
                 services->stdin_lines.number, NULL);
    runner->busy_since = table->now;
    return true;
}

static bool serve_seat(struct table *table, int seat)
{
    struct runner *runner = runner_of(table->deal.players[seat]);
    struct runner_message *message = runner_receive(runner);
    if (!message)
        return serve_standard_input(table, runner);
    moves_hear_player(table, seat, message);
    free(message);
    return true;
}

static bool serve_analyst(struct viewer *viewer)
{
    struct runner *runner = advice_runner(viewer);
    struct runner_message *message = runner ? runner_receive(runner) : NULL;
    if (!message)
        return false;
    advice_hear(viewer, message);
    free(message);
    return true;
}

/* ---- The loop ---- */

/* Returns whether there was an event. */
static bool settle_after(struct table *table, bool had_event)
{
    if (had_event)
        table_settle(table);
    return had_event;
}

static bool is_open(const struct table *table)
{
    return table->phase != PHASE_CLOSED;
}

/* Each source is heard once in a round, so that none can drown the others. */
static bool take_events(struct table *table)
{
    bool is_busy = false;
    for (int i = 0; i < table->viewer_count && is_open(table); i++) {
        struct viewer *viewer = &table->viewers[i];
        is_busy |= settle_after(table, viewer->kind->serve(viewer));
        is_busy |= is_open(table) && settle_after(table, serve_analyst(viewer));
    }
    for (int seat = 0; seat < seat_count(table) && is_open(table); seat++)
        is_busy |= settle_after(table, serve_seat(table, seat));
    if (table->setup.acceptor && is_open(table))
        is_busy |= settle_after(table, guests_serve_acceptor(table));
    return is_busy;
}

/* Painting takes time, so a screen waits until the events that are ready have been taken, unless
   they keep coming. Between two questions it would flicker. */
static bool flush_display(struct viewer *viewer, bool is_busy)
{
    static const double LONGEST_UNPAINTED = 0.02;
    struct display *display = viewer->presenter.display;
    struct table *table = viewer->table;
    if (viewer_is_elsewhere(viewer) || !display->redraws)
        return display->flush(display);
    if (viewer->topic == TOPIC_NONE ||
        (is_busy && table->now - table->unpainted_since < LONGEST_UNPAINTED))
        return true;
    table->unpainted_since = table->now;
    return display->flush(display);
}

/* Guests come first, since their text has further to go. Players come last, so that what they print
   follows what the table has. */
static void flush_all(struct table *table, bool is_busy)
{
    for (int i = table->viewer_count; i-- > 0;) {
        if (!flush_display(&table->viewers[i], is_busy))
            table_fail(table);
        if (advice_runner(&table->viewers[i]))
            runner_flush(advice_runner(&table->viewers[i]));
    }
    for (int seat = 0; seat < seat_count(table); seat++)
        runner_flush(runner_of(table->deal.players[seat]));
}

static enum loop_state serve(void *context)
{
    struct table *table = context;
    waiting_set_clock(table, clock_seconds());
    while (signals_interrupted() && is_open(table))
        table_quit(table);
    table_settle(table);
    if (!table->was_busy)
        table->unpainted_since = table->now;
    bool is_busy = table->was_busy = take_events(table);
    if (is_open(table))
        flush_all(table, is_busy);
    return !is_open(table) ? LOOP_DONE : is_busy ? LOOP_BUSY : LOOP_IDLE;
}

static void watch_all(void *context, struct watch *watch)
{
    const struct table *table = context;
    for (int i = 0; i < table->viewer_count; i++) {
        const struct viewer *viewer = &table->viewers[i];
        viewer->kind->watch(viewer, watch);
        if (advice_runner(viewer))
            runner_watch(advice_runner(viewer), watch);
    }
    for (int seat = 0; seat < seat_count(table); seat++) {
        const struct runner *runner = runner_of(table->deal.players[seat]);
        runner_watch(runner, watch);
        watch_for_input(watch, runner->wants_line ? STDIN_FILENO : -1);
    }
    if (table->setup.acceptor)
        acceptor_watch(table->setup.acceptor, watch);
    waiting_watch(table, watch);
}

enum status table_play(const struct table_setup *setup)
{
    struct table *table = table_open(setup, &terminal, clock_seconds());
    loop_run((struct loop_task){serve, watch_all, table});
    return table_close(table) ? STATUS_DONE : STATUS_FAILED;
}

enum replay_end table_replay(const struct table_setup *setup, const struct reopened *reopened,
                             const struct record *record, struct replay_terms terms)
{
    struct table *table = table_open_bare(setup, &terminal, &reopened->game, reopened->session);
    table->now = clock_seconds();
    playback_show_record(table_own(table), record, terms);
    loop_run((struct loop_task){serve, watch_all, table});
    enum replay_end end = table->replay_end;
    presenter_say(&table_own(table)->presenter, "\n");
    return table_close(table) ? end : REPLAY_FAILED;
}

enum status table_solve(const struct table_setup *setup, const struct puzzle_order *order)
{
    struct session *session = session_open(&order->plan->game);
    struct table *table = table_open_bare(setup, &terminal, &order->plan->game, session);
    table->now = clock_seconds();
    puzzle_start(table_own(table), order);
    loop_run((struct loop_task){serve, watch_all, table});
    bool is_well = table_close(table);
    session_close(session);
    return is_well ? STATUS_DONE : STATUS_FAILED;
}

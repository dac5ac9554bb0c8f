/* Guests as a kind of viewer: they come, send messages, and go. */
#include "base/i18n.h"
#include "net/guest_seat.h"
#include "table/table_private.h"

#include <stdlib.h>

struct guest {
    struct guest_seat connection;
    int seat;
    char language[LANGUAGE_SIZE];
    bool lacks_record;  /* of the game in hand, which is over */
    bool holds_record;  /* it has that, but could not store it yet */
    bool knows_unsaved; /* it was last told that the game cannot be saved */
};

static struct link *link_of(const struct viewer *viewer)
{
    return viewer->guest->connection.remote.link;
}

/* ---- Records and saves ---- */

bool guest_lacks_record(const struct viewer *viewer)
{
    return viewer->guest && viewer->guest->lacks_record;
}

bool guest_owes_answer(const struct viewer *viewer)
{
    return guest_lacks_record(viewer) && !viewer->guest->holds_record;
}

/* A game for practice is sent as "practice", which an older guest ignores and so does not count.
   The table waits for no answer to that, nor to a record that is too long to be sent. */
static void send_record(struct viewer *viewer)
{
    struct table *table = viewer->table;
    bool is_practice = session_is_practice(table->session);
    struct buffer line = {0};
    saving_add_history_line(&table->saving, table->identities, &viewer->presenter, &line);
    bool is_sent = link_send(link_of(viewer), is_practice ? "practice" : "record",
                             json_pack("{so}", "record", json_loads(line.data, 0, NULL)));
    viewer->guest->lacks_record = is_sent && !is_practice;
    viewer->guest->holds_record = false;
    buffer_free(&line);
}

void guests_send_records(struct table *table)
{
    for (int i = 0; i < table->viewer_count; i++)
        if (table->viewers[i].guest)
            send_record(&table->viewers[i]);
}

void guests_forget_records(struct table *table)
{
    for (int i = 0; i < table->viewer_count; i++)
        if (table->viewers[i].guest)
            table->viewers[i].guest->lacks_record = false;
}

void guests_tell_of_saving(struct table *table)
{
    bool is_unsaved = table->saving.failing;
    viewers_foreach (each, table) {
        if (!each->guest || each->is_away || each->guest->knows_unsaved == is_unsaved)
            continue;
        each->guest->knows_unsaved = is_unsaved;
        link_send(link_of(each), is_unsaved ? "unsaved" : "saved", NULL);
        presenter_say(&each->presenter, "%s", hosting_way_back(!is_unsaved));
    }
}

/* ---- Coming ---- */

/* A seat keeps the name that it has. */
static void take_name(struct table *table, int seat, const char *name)
{
    const struct player *player = &table->setup.lineup->players[seat];
    if (!name || player->labelled || strlen(name) > MAX_GUEST_NAME)
        return;
    char *copy = duplicate(name);
    if (*text_trim(copy)) {
        lineup_label(table->setup.lineup, seat, text_trim(copy));
        games_seat(table, seat, player);
    }
    free(copy);
}

static void read_hello(struct viewer *viewer)
{
    struct pool pool = {0};
    struct guest *guest = viewer->guest;
    const json_t *hello = guest->connection.hello;
    const char *wishes = json_harmless(&pool, json_object_get(hello, "languages"), "");
    language_pick(wishes ? wishes : "", guest->language);
    viewer->language = guest->language;
    take_name(viewer->table, guest->seat, json_harmless(&pool, json_object_get(hello, "name"), ""));
    pool_free(&pool);
}

static void bring_up_to_date(struct viewer *viewer)
{
    announce_run(viewer);
    viewer->presenter.stale = true;
    if (viewer->table->phase == PHASE_STARTING)
        return;
    if (session_mover(viewer->table->session) == GG_NOBODY) {
        announce_ending(viewer);
        announce_standing(viewer);
    } else {
        announce_game(viewer, true);
        presenter_show(&viewer->presenter, SHOW_REQUESTED);
    }
}

static void welcome(struct viewer *viewer)
{
    struct table *table = viewer->table;
    read_hello(viewer);
    viewer->is_away = viewer->has_left = viewer->guest->knows_unsaved = false;
    table->has_had_guest = true;
    if (session_mover(table->session) != GG_NOBODY)
        saving_update(&table->saving); /* for the name */
    viewers_foreach (each, table) {
        announce_seats(table, &each->presenter);
        announce_score(each);
        if (each == viewer && table->has_begun)
            bring_up_to_date(each);
    }
    announce_about(viewer, table->has_begun ? N_("%s is back.") : N_("%s has joined."));
    if (viewer->guest->lacks_record)
        send_record(viewer);
}

bool guests_serve_acceptor(struct table *table)
{
    struct acceptor *acceptor = table->setup.acceptor;
    int seat;
    struct link *link = acceptor_take(acceptor, &seat, table->setup.problems);
    if (link)
        guest_seat_offer(&viewer_of_seat(table, seat)->guest->connection, link);
    if (acceptor->fd < 0)
        table_fail(table);
    return link || acceptor->fd < 0;
}

/* ---- Going ---- */

static void let_leave(struct viewer *viewer)
{
    link_send(link_of(viewer), "bye", json_pack("{sb}", "finished", true));
    guest_seat_hang_up(&viewer->guest->connection);
    viewer->has_left = true;
    viewer_go_away(viewer);
    if (viewer->asked != TOPIC_AGAIN && viewer->table->phase != PHASE_LEAVING)
        announce_about(viewer, N_("%s has left. The same invitation brings them back."));
}

static void tell_loss(struct viewer *viewer)
{
    enum link_fault fault = viewer->guest->connection.fault;
    viewer_go_away(viewer);
    announce_about(viewer, N_("%s has lost the connection. The same invitation brings them back."));
    if (fault != LINK_CLOSED)
        presenter_say(&table_own(viewer->table)->presenter, _("It was closed because %s."),
                      _(link_fault_text(fault)));
}

/* ---- The kind of viewer ---- */

static void read_message(struct viewer *viewer, json_t *message)
{
    struct pool pool = {0};
    struct guest *guest = viewer->guest;
    const char *text = json_harmless(&pool, json_object_get(message, "text"), "");
    json_int_t number = json_integer_value(json_object_get(message, "number"));
    if (message_is(message, "line") && text)
        viewer_hear(viewer, text_trim(pool_duplicate(&pool, text)),
                    number == guest->connection.remote.question_number);
    guest->lacks_record &= !message_is(message, "kept");
    guest->holds_record |= message_is(message, "held");
    pool_free(&pool);
    json_decref(message);
}

static bool serve(struct viewer *viewer)
{
    json_t *message;
    switch (guest_seat_poll(&viewer->guest->connection, &message)) {
    case GUEST_NO_NEWS:
        return false;
    case GUEST_ARRIVED:
        welcome(viewer);
        break;
    case GUEST_MESSAGE:
        read_message(viewer, message);
        break;
    case GUEST_LOST:
        tell_loss(viewer);
        break;
    case GUEST_FELL_SILENT:
        announce_about(viewer, N_("%s does not answer. The connection may be lost."));
        break;
    case GUEST_IS_HEARD_AGAIN:
        announce_about(viewer, N_("%s is back."));
        break;
    }
    return true;
}

static void watch_connection(const struct viewer *viewer, struct watch *watch)
{
    guest_seat_watch(&viewer->guest->connection, watch);
}

static void say_goodbye(struct viewer *viewer)
{
    const struct table *table = viewer->table;
    bool is_finished = table->has_begun && session_mover(table->session) == GG_NOBODY &&
                       series_is_over(&table->series);
    if (!viewer->is_away) {
        link_send(link_of(viewer), "bye", json_pack("{sb}", "finished", is_finished));
        link_finish(link_of(viewer));
    }
    guest_seat_free(&viewer->guest->connection);
    free(viewer->guest);
}

void guests_add(struct viewer *viewer, int seat)
{
    static const struct viewer_kind kind = {serve, watch_connection, let_leave, say_goodbye};
    viewer->kind = &kind;
    viewer->guest = allocate(1, sizeof *viewer->guest);
    viewer->guest->seat = seat;
    guest_seat_init(&viewer->guest->connection);
    viewer->presenter.display = &viewer->guest->connection.remote.display;
    viewer->is_away = true;
}

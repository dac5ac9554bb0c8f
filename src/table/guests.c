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
   The table waits for no answer to that, nor to a record that is too long to be sent. A page keeps
   no history and gets no record, but its answer shows that it has seen the ending. */
static void send_record(struct viewer *viewer)
{
    struct table *table = viewer->table;
    bool is_practice = session_is_practice(table->session);
    struct buffer line = {0};
    saving_add_history_line(&table->saving, table->identities, &viewer->presenter, &line);
    json_t *fields = viewer_has_buttons(viewer)
                         ? NULL
                         : json_pack("{so}", "record", json_loads(line.data, 0, NULL));
    bool is_sent = link_send(link_of(viewer), is_practice ? "practice" : "record", fields);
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

static bool has_name(const struct viewer *viewer)
{
    return viewer->table->setup.lineup->players[viewer->guest->seat].labelled;
}

/* A seat keeps the name that it has. Returns whether it has got this one. */
static bool take_name(struct viewer *viewer, const json_t *json)
{
    struct pool pool = {0};
    struct lineup *lineup = viewer->table->setup.lineup;
    int seat = viewer->guest->seat;
    const char *given = json_harmless(&pool, json, "");
    const char *name =
        given && strlen(given) <= MAX_GUEST_NAME ? text_trim(pool_duplicate(&pool, given)) : "";
    bool takes = *name && !has_name(viewer);
    if (takes) {
        lineup_label(lineup, seat, name);
        games_seat(viewer->table, seat, &lineup->players[seat]);
    }
    pool_free(&pool);
    return takes;
}

/* A position that is waiting to be shown, or hidden, is left so. */
static void spread_name(struct table *table)
{
    if (session_mover(table->session) != GG_NOBODY)
        saving_update(&table->saving);
    viewers_foreach (each, table) {
        struct presenter *presenter = &each->presenter;
        announce_seats(table, presenter);
        announce_score(each);
        if (table->has_begun && presenter->display->redraws && !presenter->stale && !each->activity)
            presenter_show(presenter, SHOW_CHANGE);
    }
}

void guests_introduce(struct viewer *viewer, struct link *link, bool wants_name)
{
    struct gg_text rules = {0};
    announce_title(viewer);
    session_describe_rules(viewer->table->session, &rules);
    link_send(link, "about",
              json_pack("{ss so si sb sb}", "title", viewer->presenter.title, "rules",
                        json_text(rules.data), "seat", viewer->guest ? viewer->guest->seat + 1 : 0,
                        "watching", !viewer->guest, "nameless", wants_name));
}

static void welcome(struct viewer *viewer)
{
    struct table *table = viewer->table;
    remote_display_pick_language(viewer->guest->connection.hello, viewer->guest->language);
    viewer->language = viewer->guest->language;
    viewer->is_away = viewer->has_left = viewer->guest->knows_unsaved = false;
    viewer->presenter.stale = table->has_had_guest = true;
    if (take_name(viewer, json_object_get(viewer->guest->connection.hello, "name")))
        spread_name(table);
    language_use(viewer->language);
    announce_seats(table, &viewer->presenter);
    announce_score(viewer);
    if (viewer_has_buttons(viewer))
        guests_introduce(viewer, link_of(viewer), !has_name(viewer));
    if (table->has_begun)
        announce_to_latecomer(viewer);
    language_use(NULL);
    announce_about(viewer, table->has_begun ? N_("%s is back.") : N_("%s has joined."));
    if (viewer->guest->lacks_record)
        send_record(viewer);
}

bool guests_serve_acceptor(struct table *table)
{
    struct acceptor *acceptor = table->setup.acceptor;
    int seat;
    struct link *link = acceptor_take(acceptor, &seat, table->setup.problems);
    if (link && seat == GG_NOBODY)
        spectators_admit(table, link);
    else if (link)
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

void guests_say_goodbye(const struct table *table, struct link *link)
{
    bool is_finished = table->has_begun && session_mover(table->session) == GG_NOBODY &&
                       series_is_over(&table->series);
    link_send(link, "bye", json_pack("{sb}", "finished", is_finished));
    link_finish(link);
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
    if (message_is(message, "name") && take_name(viewer, json_object_get(message, "name"))) {
        spread_name(viewer->table);
        announce_about(viewer, N_("Say hello to %s."));
    }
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
    if (!viewer->is_away)
        guests_say_goodbye(viewer->table, link_of(viewer));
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

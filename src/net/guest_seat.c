#include "net/guest_seat.h"

#include "base/system.h"
#include "net/acceptor.h"

static const double ANSWER_SECONDS = 2; /* for the guest to show that it is still there */

void guest_seat_init(struct guest_seat *seat)
{
    *seat = (struct guest_seat){0};
    remote_display_connect(&seat->remote, NULL, NULL);
}

/* `reason` may be NULL. */
static void turn_away(struct guest_seat *seat, const char *reason)
{
    if (reason)
        link_send(seat->newcomer, "refuse",
                  json_pack("{ss si}", "reason", reason, "version", WIRE_VERSION));
    link_close(seat->newcomer);
    json_decref(seat->newcomers_hello);
    seat->newcomer = NULL;
    seat->newcomers_hello = NULL;
}

/* The display stays of its kind, since the guest will most likely come back with the same. */
void guest_seat_hang_up(struct guest_seat *seat)
{
    link_close(seat->remote.link);
    remote_display_connect(&seat->remote, NULL, seat->hello);
    seat->is_silent = false;
}

void guest_seat_free(struct guest_seat *seat)
{
    turn_away(seat, NULL);
    guest_seat_hang_up(seat);
    json_decref(seat->hello);
}

void guest_seat_offer(struct guest_seat *seat, struct link *link)
{
    turn_away(seat, "taken");
    seat->newcomer = link;
    seat->deadline = clock_seconds() + UNPROVED_SECONDS;
    seat->pinged_at = 0;
}

/* Returns whether there is a newcomer, with a hello that will do. */
static bool hear_newcomer(struct guest_seat *seat)
{
    if (!seat->newcomer || seat->newcomers_hello)
        return seat->newcomer != NULL;
    json_t *hello = seat->newcomers_hello = link_receive(seat->newcomer);
    if (hello ? !message_is(hello, "hello")
              : seat->newcomer->fault != LINK_SOUND || clock_seconds() >= seat->deadline)
        turn_away(seat, NULL);
    else if (hello && json_integer_value(json_object_get(hello, "version")) != WIRE_VERSION)
        turn_away(seat, "version");
    return seat->newcomers_hello != NULL;
}

static enum guest_news admit(struct guest_seat *seat)
{
    json_decref(seat->hello);
    seat->hello = seat->newcomers_hello;
    seat->newcomer->sends_long_records = json_is_true(json_object_get(seat->hello, "long_records"));
    remote_display_connect(&seat->remote, seat->newcomer, seat->hello);
    link_send(seat->newcomer, "welcome", json_pack("{si}", "version", WIRE_VERSION));
    seat->newcomer = NULL;
    seat->newcomers_hello = NULL;
    return GUEST_ARRIVED;
}

/* A page that connects again has given its old connection up, even if that still looks open. */
static bool is_same_page(const struct guest_seat *seat)
{
    const json_t *page = json_object_get(seat->hello, "page");
    return json_is_string(page) && json_equal(page, json_object_get(seat->newcomers_hello, "page"));
}

/* Returns whether the guest must make way for the newcomer. */
static bool has_missed_ping(struct guest_seat *seat)
{
    if (seat->pinged_at == 0) {
        seat->pinged_at = clock_seconds();
        seat->deadline = seat->pinged_at + ANSWER_SECONDS;
        link_send(seat->remote.link, "ping", NULL);
        link_flush(seat->remote.link);
    } else if (seat->remote.link->heard_at > seat->pinged_at) {
        turn_away(seat, "taken");
    }
    return seat->newcomer && clock_seconds() >= seat->deadline;
}

enum guest_news guest_seat_poll(struct guest_seat *seat, json_t **message)
{
    struct link *link = seat->remote.link;
    bool has_newcomer = hear_newcomer(seat);
    if (!link)
        return has_newcomer ? admit(seat) : GUEST_NO_NEWS;
    if ((*message = link_receive(link)))
        return GUEST_MESSAGE;
    if (link->fault != LINK_SOUND ||
        (has_newcomer && (is_same_page(seat) || has_missed_ping(seat)))) {
        seat->fault = link->fault == LINK_SOUND ? LINK_CLOSED : link->fault;
        guest_seat_hang_up(seat);
        return GUEST_LOST;
    }
    if (link_is_silent(link) == seat->is_silent)
        return GUEST_NO_NEWS;
    seat->is_silent = !seat->is_silent;
    return seat->is_silent ? GUEST_FELL_SILENT : GUEST_IS_HEARD_AGAIN;
}

void guest_seat_watch(const struct guest_seat *seat, struct watch *watch)
{
    if (seat->remote.link)
        link_watch(seat->remote.link, watch);
    if (seat->newcomer)
        watch_at_most(watch, seat->deadline - clock_seconds());
    if (seat->newcomer && !seat->newcomers_hello)
        link_watch_input(seat->newcomer, watch);
}

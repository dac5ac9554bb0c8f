/* Guests come, send messages, and go. */
#include "base/i18n.h"
#include "table/introductions.h"
#include "table/party_private.h"
#include "table/scores.h"

#include <stdlib.h>

static void tell_others(struct party *party, const struct member *member, const char *msgid)
{
    presenters_tell_about(&party->play->presenters, member->presenter, msgid);
}

/* False if it is too long to be sent. */
static bool send_record(struct party *party, struct member *member)
{
    member->holds_record = false;
    struct play *play = party->play;
    struct buffer line = {0};
    saving_add_history_line(&play->saving, play->identities, member->presenter, &line);
    bool is_sent = link_send(member->guest->remote.link, "record",
                             json_pack("{so}", "record", json_loads(line.data, 0, NULL)));
    buffer_free(&line);
    return is_sent;
}

void party_send_records(struct party *party)
{
    for (struct member *member = party->members + 1; member < party->members + party->count;
         member++)
        member->lacks_record = send_record(party, member);
}

void party_tell_of_saving(struct party *party)
{
    bool is_unsaved = party->play->saving.failing;
    for (struct member *member = party->members + 1; member < party->members + party->count;
         member++) {
        if (!member_is_present(member) || member->knows_unsaved == is_unsaved)
            continue;
        member->knows_unsaved = is_unsaved;
        link_send(member->guest->remote.link, is_unsaved ? "unsaved" : "saved", NULL);
        const char *language = language_use(member->presenter->language);
        presenter_say(member->presenter, "%s", hosting_way_back(!is_unsaved));
        language_use(language);
    }
}

/* A seat keeps the name that it has. */
static void take_name(struct play *play, const struct member *member, const char *name)
{
    const struct player *player = &play->lineup->players[member->seat];
    if (!name || player->labelled || strlen(name) > MAX_GUEST_NAME)
        return;
    char *copy = duplicate(name);
    if (*text_trim(copy)) {
        lineup_label(play->lineup, member->seat, text_trim(copy));
        play_seat(play, member->seat, player);
    }
    free(copy);
}

static void read_hello(struct party *party, struct member *member)
{
    struct pool pool = {0};
    const json_t *hello = member->guest->hello;
    const char *wishes = json_harmless(&pool, json_object_get(hello, "languages"), "");
    language_pick(wishes ? wishes : "", member->language);
    member->presenter->language = member->language;
    take_name(party->play, member, json_harmless(&pool, json_object_get(hello, "name"), ""));
    pool_free(&pool);
}

static void bring_up_to_date(struct play *play, struct presenter *presenter)
{
    introduce_run(play, presenter);
    presenter->stale = true;
    if (session_mover(play->session) == GG_NOBODY) {
        introduce_ending(presenter);
        scores_tell_after_game(play, presenter);
    } else {
        introduce_game(play, presenter, true);
        presenter_show(presenter, SHOW_REQUESTED);
    }
}

static void welcome(struct party *party, struct member *member)
{
    struct play *play = party->play;
    read_hello(party, member);
    member->has_left = false;
    member->knows_unsaved = false;
    party->has_had_guest = true;
    if (session_mover(play->session) != GG_NOBODY)
        saving_update(&play->saving); /* for the name */
    presenters_foreach (each, &play->presenters) {
        introduce_seats(play, each);
        scores_update(play, each);
        if (each == member->presenter && party->has_begun)
            bring_up_to_date(play, each);
    }
    tell_others(party, member, party->has_begun ? N_("%s is back.") : N_("%s has joined."));
    if (member->lacks_record)
        member->lacks_record = send_record(party, member);
    member->idle.text = NULL;
}

/* `msgid` may be NULL. */
static void lose(struct party *party, struct member *member, const char *msgid)
{
    if (member->question)
        member_reply(member, NULL);
    if (msgid)
        tell_others(party, member, msgid);
}

void party_let_leave(struct party *party, struct member *member)
{
    link_send(member->guest->remote.link, "bye", json_pack("{sb}", "finished", true));
    guest_seat_hang_up(member->guest);
    member->has_left = true;
    bool is_last = member->question && member->question->is_last;
    lose(party, member, is_last ? NULL : N_("%s has left. The same invitation brings them back."));
}

static void tell_loss(struct party *party, struct member *member)
{
    enum link_fault fault = member->guest->fault;
    lose(party, member, N_("%s has lost the connection. The same invitation brings them back."));
    if (fault != LINK_CLOSED)
        presenter_say(party->members[0].presenter, _("It was closed because %s."),
                      _(link_fault_text(fault)));
}

static void read_message(struct party *party, struct member *member, json_t *message)
{
    struct pool pool = {0};
    const char *text = json_harmless(&pool, json_object_get(message, "text"), "");
    if (message_is(message, "line") && text)
        party_hear(party, member, text_trim(pool_duplicate(&pool, text)),
                   json_integer_value(json_object_get(message, "number")) ==
                       member->guest->remote.asked);
    if (message_is(message, "kept"))
        member->lacks_record = false;
    if (message_is(message, "held"))
        member->holds_record = true;
    pool_free(&pool);
    json_decref(message);
}

bool party_serve_guest(struct party *party, struct member *member)
{
    json_t *message;
    switch (guest_seat_poll(member->guest, &message)) {
    case GUEST_NO_NEWS:
        return false;
    case GUEST_ARRIVED:
        welcome(party, member);
        break;
    case GUEST_MESSAGE:
        read_message(party, member, message);
        break;
    case GUEST_LOST:
        tell_loss(party, member);
        break;
    case GUEST_FELL_SILENT:
        tell_others(party, member, N_("%s does not answer. The connection may be lost."));
        break;
    case GUEST_IS_HEARD_AGAIN:
        tell_others(party, member, N_("%s is back."));
        break;
    }
    return true;
}

#include "table/guest_client.h"

#include "base/answers.h"
#include "base/i18n.h"
#include "base/language.h"
#include "base/loop.h"
#include "base/system.h"
#include "net/guest_display.h"
#include "net/remote_display.h"
#include "store/history.h"
#include "store/hosting.h"
#include "store/received.h"

#include <stdlib.h>

/* Keys that follow an answer are most likely meant for the next picture, so they wait for it, but
   not for so long that it would be felt. */
static const double NEXT_PICTURE_SECONDS = 0.05;
static const double GONE_SECONDS = 60;

struct guest_client {
    const struct joining *joining;
    struct problems *problems;
    struct guest_display shown;
    struct bell bell;
    /* The next line from the display, kept until its time has come. */
    char *line; /* or NULL */
    bool input_has_ended;
    struct gg_text end_reason;
    bool is_asked; /* and has not answered yet */
    double answered_at;
    bool is_pausing;    /* for the next picture */
    struct buffer owed; /* lines that the history could not take yet */
    bool is_unsaved;    /* the host cannot save the game */
    bool is_welcome, is_host_silent, is_over;
    enum status status;
};

static void end(struct guest_client *client, enum status status)
{
    client->is_over = true;
    client->status = status;
}

static void tell(const struct guest_client *client, const char *text)
{
    client->joining->display->tell(client->joining->display, text);
}

static void fail(struct guest_client *client, const char *cause)
{
    add_error(client->problems, "%s", cause);
    if (client->is_unsaved)
        add_details(client->problems,
                    _("The host could not save the game, so its latest moves are lost if the host "
                      "has stopped. Try the same invitation again later."));
    else if (client->is_welcome)
        add_details(
            client->problems,
            _("Nothing is lost. Join again with the same invitation, once the host is there "
              "or has typed \"gridgames resume\"."));
    end(client, STATUS_FAILED);
}

static void send_hello(const struct joining *joining)
{
    json_t *hello = remote_display_describe(joining->display);
    char *wishes = language_wishes();
    json_object_set_new(hello, "version", json_integer(WIRE_VERSION));
    json_object_set_new(hello, "languages", json_text(wishes));
    json_object_set_new(hello, "long_records", json_true());
    joining->link->takes_long_records = true;
    if (joining->name)
        json_object_set_new(hello, "name", json_text(joining->name));
    link_send(joining->link, "hello", hello);
    free(wishes);
}

static void read_first_message(struct guest_client *client, const json_t *message)
{
    const json_t *version = json_object_get(message, "version");
    client->is_welcome =
        message_is(message, "welcome") && json_integer_value(version) == WIRE_VERSION;
    if (client->is_welcome || message_is(message, "alive"))
        return;
    if (!json_is_integer(version)) {
        client->joining->link->fault = LINK_JUNK;
        return;
    }
    if (json_integer_value(version) == WIRE_VERSION)
        add_error(client->problems,
                  _("somebody is already playing with this invitation; each seat has its own"));
    else
        add_error(
            client->problems,
            _("the host speaks version %jd of the wire format, and this gridgames version %d; "
              "update the older one"),
            (intmax_t)json_integer_value(version), WIRE_VERSION);
    end(client, STATUS_FAILED);
}

/* The host offers the record again until it hears that it is kept. */
static void keep_record(struct guest_client *client, json_t *json)
{
    const struct joining *joining = client->joining;
    struct received received;
    struct problems warnings = {0};
    if (!received_read(&received, json)) {
        joining->link->fault = LINK_JUNK;
        return;
    }
    if (joining->keeps_history)
        received_add_history_line(&received, &client->owed, &warnings);
    bool is_in_history = history_add(&client->owed, &warnings);
    char *text = problems_take_text(&warnings);
    tell(client, text);
    free(text);
    if (received_record(&received, joining->record_file, client->problems))
        link_send(joining->link, is_in_history ? "kept" : "held", NULL);
    else
        end(client, STATUS_FAILED);
}

static void keep_practice(struct guest_client *client, json_t *json)
{
    struct received received;
    if (!received_read(&received, json))
        client->joining->link->fault = LINK_JUNK;
    else if (!received_record(&received, client->joining->record_file, client->problems))
        end(client, STATUS_FAILED);
}

static void take_question(struct guest_client *client)
{
    client->is_asked = true;
    bell_follow(&client->bell, client->joining->display, &client->shown.question, clock_seconds());
}

static void read_message(struct guest_client *client, json_t *message)
{
    if (!client->is_welcome)
        read_first_message(client, message);
    else if (message_is(message, "record"))
        keep_record(client, json_object_get(message, "record"));
    else if (message_is(message, "practice"))
        keep_practice(client, json_object_get(message, "record"));
    else if (message_is(message, "saved") || message_is(message, "unsaved"))
        client->is_unsaved = message_is(message, "unsaved");
    else if (message_is(message, "bye") && json_is_true(json_object_get(message, "finished")))
        end(client, STATUS_DONE);
    else if (message_is(message, "bye"))
        fail(client, _("the host has left the game"));
    else if (!guest_display_apply(&client->shown, message))
        client->joining->link->fault = LINK_JUNK;
    else if (message_is(message, "ask"))
        take_question(client);
}

static void check_link(struct guest_client *client)
{
    const struct link *link = client->joining->link;
    struct gg_text cause = {0};
    if (link->fault == LINK_CLOSED || clock_seconds() - link->heard_at > GONE_SECONDS)
        gg_say(&cause, _("the connection to the host is lost"));
    else if (link->fault != LINK_SOUND)
        gg_say(&cause, _("the connection was closed because %s"), _(link_fault_text(link->fault)));
    else if (link_is_silent(link) != client->is_host_silent)
        tell(client, (client->is_host_silent = !client->is_host_silent)
                         ? _("The host does not answer. The connection may be lost.")
                         : _("The host is back."));
    if (cause.length > 0)
        fail(client, cause.data);
}

/* Reads enough for one change of the screen, and no flood. Returns whether more may be waiting. */
static bool hear_host(struct guest_client *client)
{
    enum { MOST_AT_ONCE = 64 };
    for (int count = 0; count < MOST_AT_ONCE && !client->is_over; count++) {
        json_t *message = link_receive(client->joining->link);
        if (!message) {
            check_link(client);
            return false;
        }
        read_message(client, message);
        json_decref(message);
    }
    return true;
}

/* The answer to the last question may end it all, and before that the host should hear that it need
   not keep the game. */
static void send_line(struct guest_client *client, const char *line)
{
    if (client->shown.question.is_last && client->owed.length > 0 &&
        history_add(&client->owed, NULL))
        link_send(client->joining->link, "kept", NULL);
    link_send(
        client->joining->link, "line",
        json_pack("{sI so}", "number", client->shown.question_number, "text", json_text(line)));
    client->is_asked = false;
    client->answered_at = clock_seconds();
}

/* It needs no reply, so it works even if the host is stuck. */
static void leave(struct guest_client *client)
{
    bool is_last = client->shown.question.is_last;
    send_line(client, "quit");
    end(client, STATUS_DONE);
    if (client->input_has_ended && !is_last && !signals_interrupted()) {
        if (client->end_reason.length > 0)
            add_error(client->problems, "%s", client->end_reason.data);
        end(client, STATUS_FAILED);
    } else if (!is_last && client->is_welcome) {
        tell(client, hosting_way_back(!client->is_unsaved));
    }
}

static bool wants_line(const struct guest_client *client)
{
    return !client->line && !client->input_has_ended;
}

static void read_line(struct guest_client *client)
{
    struct display *display = client->joining->display;
    const char *line;
    enum reply reply = display->poll(display, &line, &client->end_reason);
    client->line = reply == REPLY_LINE ? duplicate(line) : NULL;
    client->input_has_ended = reply == REPLY_NEVER;
}

/* While no answer is wanted, only a script's `say` lines are sent. Its others wait for their
   questions. */
static bool is_due(const struct guest_client *client)
{
    if (client->shown.question.is_idle && !client->joining->display->interactive)
        return client->is_asked && client->line && answer_after(client->line, "say");
    return client->is_asked && !wants_line(client);
}

/* Returns whether it has taken a line. */
static bool hear_person(struct guest_client *client)
{
    if (wants_line(client))
        read_line(client);
    const char *line = client->line;
    bool wants_to_leave = client->input_has_ended || (line && answer_is(line, "quit"));
    bool is_person = client->joining->display->interactive;
    if (wants_to_leave && (is_due(client) || is_person))
        leave(client);
    else if (is_due(client))
        send_line(client, line);
    else if (line && is_person && client->is_host_silent)
        tell(client, _("The host does not answer. The connection may be lost."));
    else
        return false;
    free(client->line);
    client->line = NULL;
    return true;
}

/* The seconds for which keys are still left unread; 0 or less if they are not. */
static double pause_left(const struct guest_client *client)
{
    return client->is_asked ? 0 : client->answered_at + NEXT_PICTURE_SECONDS - clock_seconds();
}

static enum loop_state serve(void *context)
{
    struct guest_client *client = context;
    struct display *display = client->joining->display;
    bool is_busy = hear_host(client);
    client->is_pausing = pause_left(client) > 0;
    if (!client->is_over && !client->is_pausing) {
        is_busy |= hear_person(client);
        if (!is_busy)
            display->flush(display); /* a failure shows at the last one */
    }
    if (signals_interrupted() && !client->is_over)
        leave(client);
    link_flush(client->joining->link);
    return client->is_over ? LOOP_DONE : is_busy ? LOOP_BUSY : LOOP_IDLE;
}

static void watch_all(void *context, struct watch *watch)
{
    const struct guest_client *client = context;
    link_watch(client->joining->link, watch);
    if (client->is_pausing)
        watch_at_most(watch, pause_left(client));
    else if (wants_line(client))
        watch_for_input(watch, client->joining->display->input_fd);
}

enum status guest_client_run(const struct joining *joining, struct problems *problems)
{
    struct display *display = joining->display;
    struct guest_client client = {joining, problems, {display}, {joining->rings_bell}};
    client.shown.question = (struct question){"", .is_idle = true};
    display->pose(display, &client.shown.question);
    send_hello(joining);
    loop_run((struct loop_task){serve, watch_all, &client});
    history_add(&client.owed, problems);
    buffer_free(&client.owed);
    bool is_well = display->flush(display);
    guest_display_free(&client.shown);
    free(client.line);
    return is_well ? client.status : STATUS_FAILED;
}

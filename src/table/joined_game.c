#include "table/joined_game.h"

#include "base/i18n.h"
#include "base/language.h"
#include "base/prompt_words.h"
#include "base/system.h"
#include "display/next_line.h"
#include "net/guest_client.h"
#include "net/remote_display.h"
#include "store/history.h"
#include "store/hosting.h"
#include "store/received.h"

#include <stdlib.h>

/* Keys that follow an answer are most likely meant for the next picture, so they wait for it, but
   not for so long that it would be felt. */
static const double NEXT_PICTURE_SECONDS = 0.05;
static const double GONE_SECONDS = 60;

struct joined_game {
    const struct joining *joining;
    struct problems *problems;
    struct mirror mirror;
    struct next_line next;
    bool is_asked; /* and has not answered yet */
    double answered_at;
    struct buffer owed; /* lines that the history could not take yet */
    bool is_unsaved;    /* the host cannot save the game */
    bool is_welcome, is_host_silent, is_over;
    enum status status;
};

static void end(struct joined_game *game, enum status status)
{
    game->is_over = true;
    game->status = status;
}

static void tell(const struct joined_game *game, const char *text)
{
    game->joining->display->tell(game->joining->display, text);
}

static void fail(struct joined_game *game, const char *cause)
{
    add_error(game->problems, "%s", cause);
    if (game->is_unsaved)
        add_details(game->problems,
                    _("The host could not save the game, so its latest moves are lost if the host "
                      "has stopped. Try the same invitation again later."));
    else if (game->is_welcome)
        add_details(
            game->problems,
            _("Nothing is lost. Join again with the same invitation, once the host is there "
              "or has typed \"gridgames resume\"."));
    end(game, STATUS_FAILED);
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

static void read_first_message(struct joined_game *game, const json_t *message)
{
    const json_t *version = json_object_get(message, "version");
    game->is_welcome =
        message_is(message, "welcome") && json_integer_value(version) == WIRE_VERSION;
    if (game->is_welcome || message_is(message, "alive"))
        return;
    if (!json_is_integer(version)) {
        game->joining->link->fault = LINK_JUNK;
        return;
    }
    if (json_integer_value(version) == WIRE_VERSION)
        add_error(game->problems,
                  _("somebody is already playing with this invitation; each seat has its own"));
    else
        add_error(
            game->problems,
            _("the host speaks version %jd of the wire format, and this gridgames version %d; "
              "update the older one"),
            (intmax_t)json_integer_value(version), WIRE_VERSION);
    end(game, STATUS_FAILED);
}

/* Returns whether the history now has every game. */
static bool pay_history(struct joined_game *game, struct problems *warnings)
{
    if (game->owed.length > 0 && history_add(game->owed.data, warnings))
        buffer_free(&game->owed);
    return game->owed.length == 0;
}

/* The host offers the record again until it hears that it is kept. */
static void keep_record(struct joined_game *game, json_t *json)
{
    const struct joining *joining = game->joining;
    struct received received;
    struct problems warnings = {0};
    if (!received_read(&received, json)) {
        joining->link->fault = LINK_JUNK;
        return;
    }
    if (joining->keeps_history)
        received_add_history_line(&received, &game->owed, &warnings);
    bool is_in_history = pay_history(game, &warnings);
    char *text = problems_take_text(&warnings);
    tell(game, text);
    free(text);
    if (received_record(&received, joining->record_file, game->problems))
        link_send(joining->link, is_in_history ? "kept" : "held", NULL);
    else
        end(game, STATUS_FAILED);
}

static void read_message(struct joined_game *game, json_t *message)
{
    if (!game->is_welcome)
        read_first_message(game, message);
    else if (message_is(message, "record"))
        keep_record(game, json_object_get(message, "record"));
    else if (message_is(message, "saved") || message_is(message, "unsaved"))
        game->is_unsaved = message_is(message, "unsaved");
    else if (message_is(message, "bye") && json_is_true(json_object_get(message, "finished")))
        end(game, STATUS_DONE);
    else if (message_is(message, "bye"))
        fail(game, _("the host has left the game"));
    else if (!mirror_apply(&game->mirror, message))
        game->joining->link->fault = LINK_JUNK;
    else if (message_is(message, "ask"))
        game->is_asked = true;
}

static void check_link(struct joined_game *game)
{
    const struct link *link = game->joining->link;
    struct gg_text cause = {0};
    if (link->fault == LINK_CLOSED || clock_seconds() - link->heard_at > GONE_SECONDS)
        gg_say(&cause, _("the connection to the host is lost"));
    else if (link->fault != LINK_SOUND)
        gg_say(&cause, _("the connection was closed because %s"), _(link_fault_text(link->fault)));
    else if (link_is_silent(link) != game->is_host_silent)
        tell(game, (game->is_host_silent = !game->is_host_silent)
                       ? _("The host does not answer. The connection may be lost.")
                       : _("The host is back."));
    if (cause.length > 0)
        fail(game, cause.data);
}

/* Reads enough for one change of the screen, and no flood. Returns whether more may be waiting. */
static bool hear_host(struct joined_game *game)
{
    enum { MOST_AT_ONCE = 64 };
    for (int count = 0; count < MOST_AT_ONCE && !game->is_over; count++) {
        json_t *message = link_receive(game->joining->link);
        if (!message) {
            check_link(game);
            return false;
        }
        read_message(game, message);
        json_decref(message);
    }
    return true;
}

/* The answer to the last question may end it all, and before that the host should hear that it need
   not keep the game. */
static void send_line(struct joined_game *game, const char *line)
{
    struct problems unheard = {0};
    if (game->mirror.question.is_last && game->owed.length > 0 && pay_history(game, &unheard))
        link_send(game->joining->link, "kept", NULL);
    problems_free(&unheard);
    link_send(game->joining->link, "line",
              json_pack("{sI so}", "number", game->mirror.asked, "text", json_text(line)));
    game->is_asked = false;
    game->answered_at = clock_seconds();
}

/* It needs no reply, so it works even if the host is stuck. */
static void leave(struct joined_game *game)
{
    bool is_last = game->mirror.question.is_last;
    send_line(game, prompt_word_name(GG_WORD_QUIT));
    end(game, STATUS_DONE);
    if (game->next.has_ended && !is_last && !signals_interrupted()) {
        if (game->next.why.length > 0)
            add_error(game->problems, "%s", game->next.why.data);
        end(game, STATUS_FAILED);
    } else if (!is_last && game->is_welcome) {
        tell(game, hosting_way_back(!game->is_unsaved));
    }
}

/* Returns whether it has taken a line. */
static bool hear_person(struct joined_game *game)
{
    struct next_line *next = &game->next;
    next_line_poll(next);
    bool is_due = game->is_asked && next_line_is_due(next, &game->mirror.question);
    bool wants_to_leave =
        next->has_ended || (next->text && prompt_word_read(next->text, NULL) == GG_WORD_QUIT);
    bool is_person = next->display->interactive;
    if (wants_to_leave && (is_due || is_person))
        leave(game);
    else if (is_due)
        send_line(game, next->text);
    else if (next->text && is_person && game->is_host_silent)
        tell(game, _("The host does not answer. The connection may be lost."));
    else
        return false;
    next_line_drop(next);
    return true;
}

static void run_once(struct joined_game *game)
{
    struct link *link = game->joining->link;
    bool is_busy = hear_host(game);
    double pause = game->is_asked ? 0 : game->answered_at + NEXT_PICTURE_SECONDS - clock_seconds();
    if (!game->is_over && pause <= 0)
        is_busy |= hear_person(game);
    link_flush(link);
    if (is_busy || game->is_over)
        return;
    struct watch watch = watch_start(pause > 0 ? pause : -1);
    link_watch(link, &watch);
    if (pause <= 0)
        next_line_watch(&game->next, &watch);
    signals_watch(&watch);
}

enum status joined_game_run(const struct joining *joining, struct problems *problems)
{
    struct display *display = joining->display;
    struct joined_game game = {joining, problems, {display}, {display}};
    game.mirror.question = (struct question){"", .is_idle = true};
    display->pose(display, &game.mirror.question);
    send_hello(joining);
    while (!game.is_over) {
        run_once(&game);
        if (signals_interrupted() && !game.is_over)
            leave(&game);
    }
    pay_history(&game, problems);
    buffer_free(&game.owed);
    bool shown = display->flush(display);
    mirror_free(&game.mirror);
    next_line_drop(&game.next);
    return shown ? game.status : STATUS_FAILED;
}

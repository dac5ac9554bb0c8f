#include "bot.h"

#include "common/i18n.h"
#include "protocol.h"
#include "utf8.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Explaining why a bot has not answered ---- */

enum { DYING_MS = 500 }; /* how long to wait for a bot to exit once its pipes have closed */

static int explain_silence(struct bot *bot, int allowed, struct gg_text *why)
{
    bool unread = bot->channel.queued > 0;
    bool is_clock = bot->greeted && game_clock_is_the_limit(&bot->clock);
    if (is_clock)
        gg_say(why, "its clock ran out");
    else
        gg_say(why, unread ? "did not read its input in %d ms" : "no reply in %d ms", allowed);
    if (is_clock && bot->last_id > 1) /* it has shown that it reads and flushes */
        return GG_TIMEOUT;
    gg_say(why, "\n%s",
           bot->greeted
               ? _("A bot must read every line, and flush its output after each reply.")
               : _("If it is slow to start, raise its option startup, or --timeout. If "
                   "not, its answer may be stuck in a buffer: see gridgames-protocol(7)."));
    return GG_TIMEOUT;
}

/* Whether the whole run is being ended. A job scheduler signals the bots as well as the host, and
   may reach them first, so after such a signal this waits a moment for the host's own. */
static bool is_run_ending(struct bot *bot, int code)
{
    enum { SHELLS_SIGNAL_BASE = 128 };
    int number = code < 0 ? -code : code - SHELLS_SIGNAL_BASE;
    bool asked_to_stop = number == SIGTERM || number == SIGINT || number == SIGHUP;
    while (asked_to_stop && !bot->channel.host->interrupted() && channel_idle(&bot->channel))
        continue;
    return bot->channel.host->interrupted();
}

static int explain_death(struct bot *bot, struct gg_text *why)
{
    int code;
    channel_allow(&bot->channel, DYING_MS);
    bool has_ended = channel_await_exit(&bot->channel, &code);
    if (bot->process.breach.length > 0)
        gg_say(why, "%s", bot->process.breach.data);
    else if (!has_ended)
        gg_say(why, "closed its input or output");
    else if (is_run_ending(bot, code))
        return GG_QUIT;
    else if (code < 0)
        gg_say(why, "killed by signal %d", -code);
    else
        gg_say(why, "exited with status %d", code);
    return GG_CRASH;
}

/* Turns a channel's failure into an enum gg_answer. `allowed` is the time that the bot had. The
   first line of `why` for a forfeit goes into the record, so it is always in English and holds no
   measured value. */
static int explain_fault(struct bot *bot, enum channel_status status, int allowed,
                         struct gg_text *why)
{
    int code;
    if (status == CHANNEL_LATE && bot->command && process_has_ended(&bot->process, &code))
        status = CHANNEL_CLOSED;
    switch (status) {
    case CHANNEL_LATE:
        return explain_silence(bot, allowed, why);
    case CHANNEL_CLOSED:
        if (bot->command)
            return explain_death(bot, why);
        gg_say(why, _("the program on standard input and output went away before the game ended"));
        return GG_FAILED;
    case CHANNEL_TOO_LONG:
        gg_say(why, "sent a line of more than %d bytes", MAX_BOT_LINE);
        return GG_PROTOCOL;
    case CHANNEL_BINARY:
        gg_say(why, "sent a line with a NUL byte");
        return GG_PROTOCOL;
    case CHANNEL_INTERRUPTED:
        return GG_QUIT;
    default:
        gg_say(why, _("out of memory"));
        return GG_FAILED;
    }
}

/* ---- Starting a bot, and asking it for moves ---- */

enum { FAREWELL_MS = 2000, READING_MS = 500, LEAVING_MS = 2000, QUOTED = 60, TRIES_TO_RESTART = 3 };

static void quote_errors(const char *lines, struct gg_text *why)
{
    if (*lines)
        gg_say(why, "\n%s", _("The last lines of its standard error:"));
    for (size_t length; (length = strcspn(lines, "\n")) > 0; lines += length + (lines[length] != 0))
        gg_say(why, "\n| %.*s", (int)length, lines);
}

/* Kills the bot, and adds the end of its standard error to `why`. A bot at fault may be in any
   state, so the next game gets a new process. */
static void dismiss(struct bot *bot, struct gg_text *why)
{
    if (!bot->process.pid)
        return;
    channel_last_errors(&bot->channel, &bot->errors);
    quote_errors(bot->errors.data, why);
    process_kill(&bot->process);
    bot->greeted = bot->after_result = bot->reads_late = false;
}

/* Whether this line is the reply that is awaited. Anything that a bot prints after a result is read
   only once it has been asked for the next game's first move, so stray lines are skipped then. If
   such text lacks a newline, the reply is at the end of the same line. */
static bool counts(struct bot *bot, struct reply *reply)
{
    if (bot->after_result && reply->kind != REPLY_IGNORED) {
        *reply = protocol_find_move(*reply, bot->last_id);
        snprintf(bot->skipped, sizeof bot->skipped, "%s",
                 reply->kind == REPLY_UNKNOWN ? reply->text : "");
        return reply->id == bot->last_id;
    }
    bool is_stale = reply->kind == REPLY_MOVE && reply->id > 0 && reply->id < bot->last_id;
    return reply->kind != REPLY_IGNORED && !is_stale;
}

/* A long line is cut, though not within a character. */
static void keep_note(struct bot *bot, const char *line)
{
    size_t length = utf8_start(line, strnlen(line, sizeof bot->note - 1));
    snprintf(bot->note, sizeof bot->note, "%.*s", (int)length, line);
}

static enum channel_status await_reply(struct bot *bot, struct reply *reply)
{
    for (;;) {
        char *line;
        enum channel_status status = channel_receive(&bot->channel, &line);
        if (status != CHANNEL_OK)
            return status;
        *reply = protocol_parse(line);
        if (protocol_is_info(reply))
            keep_note(bot, reply->text);
        if (counts(bot, reply)) {
            process_allow(&bot->process, false);
            transcript_keep_reply(&bot->channel.transcript);
            return CHANNEL_OK;
        }
    }
}

/* Sends what is queued, and gets the next reply that counts. Returns 0 or an enum gg_answer. */
static int converse(struct bot *bot, int allowed, struct reply *reply, struct gg_text *why)
{
    struct channel *channel = &bot->channel;
    channel_allow(channel, allowed);
    enum channel_status status = channel_send(channel);
    process_allow(&bot->process, true);
    /* One that has stopped reading may have said why before it went. */
    if (status == CHANNEL_OK || (status == CHANNEL_CLOSED && !bot->greeted)) {
        timer_watch(&channel->timer, channel->process);
        status = await_reply(bot, reply);
        timer_watch(&channel->timer, NULL);
    }
    if (status == CHANNEL_OK && channel_came_late(channel))
        status = CHANNEL_LATE;
    return status == CHANNEL_OK ? 0 : explain_fault(bot, status, allowed, why);
}

static bool greet(struct bot *bot, struct gg_text *why)
{
    struct reply reply = {0};
    struct gg_text trouble = {0};
    bot->last_id = 0;
    protocol_greet(&bot->channel, bot->table);
    if (converse(bot, bot->startup, &reply, &trouble) < 0)
        gg_say(why, _("never said \"ready\": %s"), trouble.data);
    else if (reply.kind == REPLY_READY)
        return true;
    else if (reply.kind == REPLY_REFUSE)
        gg_say(why, _("refuses to play: %.200s"), reply.text);
    else
        gg_say(why, _("said \"%.*s\" where \"ready\" was due; see gridgames-protocol(7)"), QUOTED,
               reply.text);
    return false;
}

static bool start(struct bot *bot, struct gg_text *why)
{
    struct process *process = &bot->process;
    if (!bot->command) {
        channel_connect(&bot->channel, STDOUT_FILENO, STDIN_FILENO, -1);
    } else if (process_start(process, bot->command, bot->launcher)) {
        channel_connect(&bot->channel, process->input, process->output, process->errors);
        bot->channel.process = process;
        process->may_hand_over = true;
    } else {
        gg_say(why, _("cannot be started: %s"), strerror(errno));
        return false;
    }
    bot->greeted = greet(bot, why);
    if (!bot->greeted)
        dismiss(bot, why);
    else if (bot->command)
        process->may_hand_over = process_has_ended(process, &(int){0});
    return bot->greeted;
}

/* Starts the bot unless it is running. What it prints as it starts counts towards the log allowance
   of the game that follows. */
bool bot_prepare(struct bot *bot, struct gg_text *why)
{
    if (bot->had_game)
        transcript_end_game(&bot->channel.transcript);
    bool is_ready = bot->greeted || start(bot, why);
    bot->had_game = !is_ready;
    return is_ready;
}

void bot_begin(struct bot *bot, const struct gg_seating *seating)
{
    bot->had_game = true;
    bot->seat = seating->seat;
    bot->gave_up = false;
    game_clock_reset(&bot->clock);
    bot->game_start = bot->channel.queued;
    protocol_start(&bot->channel, bot->table, seating);
}

static int read_move(const struct bot *bot, const struct gg_turn *turn, const char *text,
                     struct gg_text *why)
{
    struct gg_host *host = bot->channel.host;
    struct gg_reader *reader = host->get(host, GG_READER);
    return reader->read(reader, turn, text, why);
}

/* The first line goes into the record, so its reason is English. The user's own follows. */
static int refuse_move(const struct bot *bot, const struct gg_turn *turn, const char *text,
                       struct gg_text *why)
{
    struct gg_host *host = bot->channel.host;
    struct gg_reader *reader = host->get(host, GG_ENGLISH_READER);
    struct gg_text english = {0};
    struct gg_text own = *why;
    reader->read(reader, turn, text, &english);
    why->length = 0;
    gg_say(why, "\"%.*s\" is not a legal move%s%s", QUOTED, text, english.length ? ". " : "",
           english.data);
    if (strcmp(own.data, english.data) != 0)
        gg_say(why, "\n%s", own.data);
    return GG_ILLEGAL;
}

static int judge(struct bot *bot, const struct gg_turn *turn, const struct reply *reply,
                 struct gg_text *why)
{
    if (reply->kind != REPLY_MOVE || reply->id != bot->last_id) {
        if (reply->kind == REPLY_UNKNOWN)
            gg_say(why, "sent \"%.*s\", which is not ID MOVE", QUOTED, reply->text);
        else
            gg_say(why, "sent a line that does not start with the ID of the last go");
        gg_say(why, "\n%s", _("Start other output with # or info, or send it to standard error."));
        return GG_PROTOCOL;
    }
    if (protocol_is_resignation(reply))
        return GG_RESIGN;
    int move = read_move(bot, turn, reply->text, why);
    return move >= 0 ? move : refuse_move(bot, turn, reply->text, why);
}

/* Whether the line that was skipped last ends in a legal move, and so was meant as the reply. */
static bool skipped_its_reply(const struct bot *bot, const struct gg_turn *turn)
{
    const char *space = strrchr(bot->skipped, ' ');
    return *bot->skipped &&
           read_move(bot, turn, space ? space + 1 : bot->skipped, &(struct gg_text){0}) >= 0;
}

static int ask(struct bot *bot, const struct gg_turn *turn, struct gg_text *why)
{
    struct reply reply = {0};
    int allowed = game_clock_allow(&bot->clock, bot->timeout);
    bot->skipped[0] = bot->note[0] = '\0';
    protocol_boards(&bot->channel, bot->table, turn);
    struct gg_status *status = bot->channel.host->get(bot->channel.host, GG_STATUS);
    if (status)
        protocol_status(&bot->channel, status, turn);
    if (bot->clock.terms)
        protocol_clock(&bot->channel, game_clock_left(&bot->clock), bot->clock.terms->increment);
    protocol_go(&bot->channel, bot->table, turn, ++bot->last_id, allowed);
    int answer = converse(bot, allowed, &reply, why);
    if (bot->clock.terms && answer == 0)
        game_clock_press(&bot->clock, timer_used(&bot->channel.timer, allowed));
    bot->after_result = false;
    if (answer == GG_TIMEOUT && skipped_its_reply(bot, turn)) {
        *why = (struct gg_text){0};
        return judge(bot, turn, &(struct reply){REPLY_UNKNOWN, 0, bot->skipped}, why);
    }
    return answer == 0 ? judge(bot, turn, &reply, why) : answer;
}

/* Waits until the bot has read the result, so that it cannot take in the result and the next game
   with one read. has_left() relies on that. The wait is mostly microseconds, so it yields at first
   instead of sleeping. */
static void let_it_read(struct bot *bot)
{
    enum { QUICK_LOOKS = 100 };
    channel_allow(&bot->channel, READING_MS);
    process_allow(&bot->process, true);
    for (int looks = 0; !bot->reads_late && process_unread(&bot->process) > 0; looks++)
        if (looks < QUICK_LOOKS)
            sched_yield();
        else
            bot->reads_late = process_is_over(&bot->process) || !channel_idle(&bot->channel);
}

/* Whether the bot gave no move because it had finished, and not because this game broke it: it has
   exited with 0, or has read none of the game's `size` bytes. */
static bool has_left(struct bot *bot, int answer, uint64_t size)
{
    if ((answer != GG_TIMEOUT && answer != GG_CRASH) || bot->process.breach.length > 0)
        return false;
    bool read_nothing = process_unread(&bot->process) >= size;
    int code;
    channel_allow(&bot->channel, read_nothing ? LEAVING_MS : DYING_MS);
    if (!channel_await_exit(&bot->channel, &code) ||
        (answer == GG_TIMEOUT && !process_is_over(&bot->process)))
        return false;
    return code == 0 || read_nothing;
}

/* Starts a new process, and tells it the game so far. */
static int ask_successor(struct bot *bot, char *lines, const struct gg_turn *turn,
                         struct gg_text *why)
{
    dismiss(bot, why);
    *why = (struct gg_text){0};
    struct gg_text trouble = {0};
    for (int tries = 0; tries < TRIES_TO_RESTART && !bot->greeted; tries++) {
        trouble = (struct gg_text){0};
        start(bot, &trouble);
    }
    if (!bot->greeted) {
        /* A contest plays a game again whose detail begins so: see gridgames-record(5). */
        gg_say(why, "did not start again after it had exited\n%s", trouble.data);
        return bot->channel.host->interrupted() ? GG_QUIT : GG_CRASH;
    }
    channel_add_lines(&bot->channel, lines);
    return ask(bot, turn, why);
}

/* Asks for the first move of a new game. The host notices only now if the bot exited after the
   previous result. That is no fault in this game, so the bot is then started again and asked
   anew. */
static int ask_after_result(struct bot *bot, const struct gg_turn *turn, struct gg_text *why)
{
    let_it_read(bot);
    uint64_t written = bot->channel.written;
    char *lines = channel_copy_queued(&bot->channel, bot->game_start);
    int answer = ask(bot, turn, why);
    if (lines && has_left(bot, answer, bot->channel.written - written))
        answer = ask_successor(bot, lines, turn, why);
    free(lines);
    return answer;
}

int bot_choose(struct bot *bot, const struct gg_turn *turn, struct gg_text *why)
{
    int answer = (bot->after_result && bot->command ? ask_after_result : ask)(bot, turn, why);
    bot->gave_up = answer < 0;
    if (answer < 0 && answer != GG_RESIGN)
        dismiss(bot, why);
    return answer;
}

void bot_hear(struct bot *bot, const struct gg_event *event)
{
    protocol_played(&bot->channel, event);
}

/* What cannot be sent at once stays queued, and any trouble shows at the bot's next turn. */
void bot_finish(struct bot *bot, const int *scores)
{
    if (!bot->greeted)
        return;
    protocol_result(&bot->channel, bot->table->seats, bot->seat, scores, bot->gave_up);
    bot->after_result = true;
    channel_allow(&bot->channel, 0);
    channel_send(&bot->channel);
}

void bot_close(struct bot *bot)
{
    if (bot->greeted) {
        protocol_quit(&bot->channel);
        process_allow(&bot->process, true);
        channel_allow(&bot->channel, FAREWELL_MS);
        channel_send(&bot->channel);
    }
    if (bot->greeted && bot->command) {
        int code;
        process_close_input(&bot->process);
        if (!bot->channel.host->interrupted())
            channel_await_exit(&bot->channel, &code);
        dismiss(bot, &(struct gg_text){0});
    }
    channel_free(&bot->channel);
}

#include "fault.h"

#include "common/i18n.h"

#include <signal.h>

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

/* A scheduler that ends a run signals its bots too, and may get to them first. */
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

int fault_explain(struct bot *bot, enum channel_status status, int allowed, struct gg_text *why)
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

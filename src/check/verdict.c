/* Tells the author of a bot what a contest would make of a fault, and what to try. */
#include "check/checks.h"

#include "base/i18n.h"
#include "base/text.h"
#include "referee/reasons.h"
#include "referee/result.h"

#include <stdlib.h>

static const char *advise(const struct result *result, const char *why)
{
    if (!result && strstr(why, "no reply in"))
        return _("Try this: print \"ready\" when the line \"gridgames ...\" comes, and flush the "
                 "output. Ask for no other input, and do slow work after that.");
    if (!result && text_after(why, "said"))
        return _(
            "Try this: print nothing before \"ready\". Send your own messages to standard error.");
    if (!result && strstr(why, "status 127"))
        return _("Try this: use only programs that this machine has outside your home folder.");
    if (!result && strstr(why, "status 0"))
        return _("Try this: keep reading lines in a loop, as the starters do.");
    if (!result && !text_after(why, "never said"))
        return "";
    if (!result || result->answer == GG_CRASH)
        return _("Try this: mend the error above. A bot has only the files that were handed in, "
                 "has no network, and can write only to /tmp.");
    if (result->answer == GG_TIMEOUT)
        return _("Try this: answer each \"go\" at once, flush the output, and look for a loop that "
                 "never ends.");
    if (result->answer == GG_ILLEGAL)
        return _("Try this: answer with one of the moves that the line \"go\" lists.");
    return _("Try this: answer \"go 7 5000 A1 B1\" with its number and a move, as in \"7 B1\".");
}

void tell_verdict(const struct watchdog *watchdog, const struct result *result, const char *why)
{
    struct problems *problems = watchdog->problems;
    size_t length = strcspn(why, "\n");
    char *detail = formatted("%s%s", result ? "" : NO_START ": ", why);
    char *reason = reason_translate(detail);
    if (result)
        add_error(problems, _("%s would forfeit this game (%s): %s"), watchdog->player,
                  reason_word(result->answer), reason);
    else
        add_error(problems, _("%s would forfeit every game: %s"), watchdog->player, reason);
    free(reason);
    free(detail);
    if (result)
        watchdog_add_place(watchdog);
    add_details(problems, why + length + (why[length] != '\0'));
    add_details(problems, advise(result, why));
}

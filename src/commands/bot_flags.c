#include "commands/bot_flags.h"

#include "arena/sandbox/launcher.h"
#include "base/i18n.h"

#include <unistd.h>

enum { MOST_MEMORY_MB = 1 << 24 };

static bool read_confinement(const struct arguments *arguments, struct confinement *confinement,
                             struct problems *problems)
{
    const char *sandbox = arguments_value(arguments, FLAG_SANDBOX);
    const char *entrants = arguments_value(arguments, FLAG_ENTRANTS);
    int is_on = sandbox && *sandbox
                    ? text_to_switch(sandbox)
                    : sandbox || entrants || arguments_value(arguments, FLAG_HAND_IN);
    if (is_on < 0)
        return add_error(problems, _("--sandbox cannot be \"%s\"; it takes yes or no"), sandbox);
    if (!is_on && !sandbox && arguments_value(arguments, FLAG_SHARE))
        return add_error(problems, _("%s needs %s"), "--share", "--sandbox");
    uint64_t memory = is_on ? USUAL_MEMORY_MB : 0;
    if (!arguments_number(arguments, FLAG_MEMORY, 1, MOST_MEMORY_MB, &memory, problems))
        return false;
    *confinement = (struct confinement){is_on,
                                        (int)memory,
                                        arguments->values[FLAG_SHARE],
                                        arguments_value(arguments, FLAG_RECORD),
                                        arguments_value(arguments, FLAG_LOG),
                                        entrants,
                                        getpid()};
    return true;
}

/* Where all meet all, one that is named needs the others as its opponents. */
static bool pick_named(const struct arguments *arguments, struct entrants *entrants,
                       struct problems *problems)
{
    struct strings names = arguments->values[FLAG_NAME];
    if (names.count == 1 && !arguments_value(arguments, FLAG_AGAINST) &&
        !arguments_value(arguments, FLAG_GAUNTLET))
        return entrants_lead(entrants, names.items[0], problems);
    return entrants_keep(entrants, names, problems);
}

static bool read_entrants(const struct arguments *arguments, struct entrants *entrants,
                          struct problems *problems)
{
    const char *path = arguments_value(arguments, FLAG_ENTRANTS);
    const char *hand_in = arguments_value(arguments, FLAG_HAND_IN);
    const char *command = arguments_value(arguments, FLAG_COMMAND);
    if (hand_in && (path || arguments_value(arguments, FLAG_PLAYER)))
        return add_error(problems, _("%s cannot go with %s"), "--hand-in",
                         path ? "--entrants" : "-p");
    if (arguments->values[FLAG_HAND_IN].count > 1)
        return add_error(problems, _("--hand-in takes one file; for several, name their folder"));
    if (arguments->values[FLAG_ENTRANTS].count > 1)
        return add_error(problems, _("--entrants takes one folder; put all entrants into it"));
    if (command && !path && !hand_in)
        return add_error(problems, _("%s needs %s"), "--command", "--entrants");
    if (command && (!command[strspn(command, BLANKS)] || strcmp(command, "-") == 0))
        return add_error(problems, _("%s needs a value, as in %s%s"), "--command", "--command",
                         " 'python3 bot.py'");
    if (path && arguments_value(arguments, FLAG_SPRT))
        return add_error(problems, _("%s cannot go with %s"), "--sprt", "--entrants");
    if (hand_in)
        return entrants_read_one(entrants, hand_in, problems);
    return !path ||
           (entrants_read(entrants, path, problems) && pick_named(arguments, entrants, problems));
}

enum status bot_flags_apply(const struct arguments *arguments, struct request *request,
                            struct entrants *entrants, struct problems *problems)
{
    if (!read_confinement(arguments, &request->confinement, problems) ||
        !read_entrants(arguments, entrants, problems))
        return STATUS_USAGE;
    if (!launcher_can_confine(&request->confinement, problems) ||
        (entrants->path && !entrants_prepare(entrants, arguments_value(arguments, FLAG_COMMAND),
                                             &request->confinement, problems)))
        return STATUS_FAILED;
    request->entrants = entrants->path ? entrants : NULL;
    return STATUS_DONE;
}

void bot_flags_close(const struct request *request, struct entrants *entrants,
                     struct problems *problems)
{
    if (request->entrants && !request->confinement.has_sandbox)
        entrants_note_leftovers(entrants, problems);
    entrants_free(entrants);
}

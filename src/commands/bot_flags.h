/* --entrants and --command, which bring bots, and --sandbox, --share and --memory, which confine
 * them. */
#ifndef COMMANDS_BOT_FLAGS_H
#define COMMANDS_BOT_FLAGS_H

#include "arena/entrants/entrants.h"
#include "commands/arguments.h"

/* Adds them to the request, which borrows the entrants, and makes sure that this system can do as
   they ask. Close the entrants, which start zeroed, even if this fails. */
enum status bot_flags_apply(const struct arguments *arguments, struct request *request,
                            struct entrants *entrants, struct problems *problems);

/* Once the bots have ended. */
void bot_flags_close(const struct request *request, struct entrants *entrants,
                     struct problems *problems);

#endif

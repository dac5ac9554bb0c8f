/* The flags that bring bots, such as --entrants, and that confine them, such as --sandbox. */
#ifndef COMMANDS_BOT_FLAGS_H
#define COMMANDS_BOT_FLAGS_H

#include "arena/entrants/entrants.h"
#include "commands/arguments.h"

/* Adds what these flags say to the request, and checks that this system can do it. The request
   borrows `entrants`, which must start zeroed. Call bot_flags_close() even if this fails. */
enum status bot_flags_apply(const struct arguments *arguments, struct request *request,
                            struct entrants *entrants, struct problems *problems);

/* Frees the entrants. Call it after the bots have ended, since it notes the files that they have
   left. */
void bot_flags_close(const struct request *request, struct entrants *entrants,
                     struct problems *problems);

#endif

/* Starts a command in a sandbox, by way of bubblewrap and src/arena/sandbox/init.c. */
#ifndef ARENA_SANDBOX_BUBBLEWRAP_H
#define ARENA_SANDBOX_BUBBLEWRAP_H

#include "arena/sandbox/mounts.h"
#include "base/problems.h"

/* The processes above the command: bubblewrap, and the first one in the sandbox. */
enum { BUBBLEWRAP_GENERATIONS = 2 };

/* Replaces this process with the command in its sandbox. It returns only if that fails. */
void bubblewrap_exec(const struct confinement *confinement, struct bot_folder own,
                     const char *command);

/* Tries an empty command, and notes in `confinement` what this bubblewrap needs. False, with the
   cause and advice, if there can be no sandbox. */
bool bubblewrap_works(struct confinement *confinement, struct problems *problems);

#endif

/* The service GG_LAUNCHER: starts one player's program, pauses it, and holds it to its limits. */
#ifndef ARENA_SANDBOX_LAUNCHER_H
#define ARENA_SANDBOX_LAUNCHER_H

#include "arena/sandbox/mounts.h"
#include "setup/lineup.h"

/* Tries out whether this system can confine a bot as asked, and notes in `confinement` what that
   takes. False, with an error, if it cannot. */
bool launcher_can_confine(struct confinement *confinement, struct problems *problems);

/* Replaces this process with the command, confined as asked. It returns only if that fails. */
void launcher_exec(const struct confinement *confinement, struct bot_folder own,
                   const char *command);

/* Gives a launcher to each player that the plan confines. Call it before the line-up is opened.
   The launchers belong to the plan, which must not move afterwards. */
void launchers_lend(struct plan *plan);

/* Whether a bot in a sandbox would see a new file in the same folder as `path`. */
bool launchers_show_beside(const struct lineup *lineup, const char *path);

#endif

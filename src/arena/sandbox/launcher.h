/* The service GG_LAUNCHER: starts one player's program, pauses it, and holds it to its limits. */
#ifndef ARENA_SANDBOX_LAUNCHER_H
#define ARENA_SANDBOX_LAUNCHER_H

#include "arena/sandbox/view.h"
#include "base/problems.h"

#include <sys/types.h>

struct launcher {
    struct gg_launcher service;
    const struct confinement *confinement;
    struct bot_folder own;
    pid_t process; /* the player's child, or 0 */
    pid_t group;   /* of all that runs in its sandbox, once known */
    bool is_paused;
    double checked_at;
};

/* It borrows both, and has nothing to free. */
struct launcher launcher_make(const struct confinement *confinement, struct bot_folder own);

/* Whether it has a sandbox, in which the command would see a new file beside this one. */
bool launcher_shows_beside(const struct launcher *launcher, const char *command, const char *path);

/* Fits the confinement to this system. False, with an error, if it cannot confine a bot so. */
bool launcher_can_confine(struct confinement *confinement, struct problems *problems);

#endif

/* Runs the command that builds one hand-in, and holds it to its limits. */
#ifndef ARENA_ENTRANTS_BUILD_RUN_H
#define ARENA_ENTRANTS_BUILD_RUN_H

#include "arena/sandbox/mounts.h"

/* In English, since it goes into records. */
struct build_failure {
    struct gg_text why;    /* empty if the build has succeeded */
    struct gg_text errors; /* the compiler's first */
};

/* False, with errno set, if the command could not be started. */
bool build_run(const struct confinement *confinement, struct bot_folder folder, const char *command,
               struct build_failure *failure);

#endif

/* Starts a student's file however it was saved: without its execute bit, or on Windows. */
#ifndef ARENA_ENTRANTS_SCRIPTS_H
#define ARENA_ENTRANTS_SCRIPTS_H

#include "base/text.h"

/* Either a shell command, or why there is none, as in struct entrant. */
struct start {
    const char *command, *fault;
};

/* How to start the file `name` in `folder`, from there. It is a script, by default for the shell,
   or a program for this system. The name needs no quotes. The texts belong to the pool. */
struct start script_start(struct pool *pool, const char *folder, const char *name);

/* Whether a file is text that a compiler or an interpreter could stumble over: with Windows line
   ends, a byte order mark, or in UTF-16. */
bool script_needs_mending(const char *root, const char *path);

/* Rewrites such a file as plain UTF-8. False sets errno. */
bool script_mend(const char *root, const char *path);

#endif

/* What a file is to a bot, as far as its name and its place tell. */
#ifndef ARENA_FILE_KINDS_H
#define ARENA_FILE_KINDS_H

#include "setup/bots.h"

/* ---- By its name alone ---- */

/* A hand-in's program in another language is never started, but must not be passed over for a
   starter. */
enum tongue { TONGUE_NONE, TONGUE_OTHER, PYTHON, JAVASCRIPT, SHELL, TONGUE_C, TONGUE_CXX, JAVA };

/* The language of the program that may begin in this file. */
enum tongue tongue_of(const char *path);

/* Whether it is a script or other source code. */
bool file_is_source(const char *path);

/* ---- By its absolute path ---- */

bool file_is_the_systems(const char *path);

/* Whether it is source code or an executable. A program is never taken for a bot's output. */
bool file_is_program(const char *path);

/* Whether it is such an executable as a compiler makes, and no script or library. */
bool file_is_compiled(const char *path);

/* The real paths of what gridgames writes during a run. Each may be NULL. */
struct run_files {
    const char *record, *log, *output, *errors;
};

struct run_files run_files_find(struct pool *pool, const struct confinement *confinement);

/* Whether it is one of those, or a file that is kept beside the records. */
bool file_is_the_runs(struct run_files run, const char *path);

#endif

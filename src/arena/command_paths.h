/* The paths that a shell command may name, as far as that shows without running it. */
#ifndef ARENA_COMMAND_PATHS_H
#define ARENA_COMMAND_PATHS_H

#include "base/text.h"

struct named_path {
    const char *path; /* from the root, and without links if something is there */
    bool is_written;  /* it follows ">", "-o" or "tee" */
};

/* Start one as `{pool}`. The list and the paths belong to the pool. */
struct command_paths {
    struct pool *pool;
    struct named_path *items; /* one for each word, whether or not there is such a file */
    size_t count, capacity;
    bool compiles_java;
};

/* It follows "cd", expands variables and patterns, and adds what scripts import from beside them.
 */
void command_paths_read(struct command_paths *paths, const char *command);

/* The path of the command's first word on $PATH, or NULL. */
const char *command_paths_program(struct pool *pool, const char *command);

#endif

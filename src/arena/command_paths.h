/* Finds the paths that a shell command may name, as far as that can be seen without running it. */
#ifndef ARENA_COMMAND_PATHS_H
#define ARENA_COMMAND_PATHS_H

#include "base/text.h"

struct named_path {
    const char *path;   /* absolute, and without links if the file exists */
    bool is_written;    /* it follows ">", "-o" or "tee" */
    const char *folder; /* that is the current one where it is named */
};

/* Start one as `{pool}`. The list and the paths belong to the pool. */
struct command_paths {
    struct pool *pool;
    struct named_path *items; /* the command's own need not exist */
    size_t count, capacity;
    bool compiles_c, compiles_java, makes_jar;
};

/* Lists the paths of the command. It follows "cd", and expands variables and patterns. It adds the
   files that a script imports from its own folder, those that a shell script names, and the
   programs in the folders among them. */
void command_paths_read(struct command_paths *paths, const char *command);

/* Whether the command itself shows that it writes the file. */
bool command_paths_writes(const struct command_paths *paths, const char *path);

/* Whether the path is a file's, or may become one's. Every word of a command is listed as a path,
   but nobody names a file like an option, a number or a command. */
bool command_paths_may_be_file(struct pool *pool, const char *path);

/* The path of the command's first word on $PATH, or NULL. */
const char *command_paths_program(struct pool *pool, const char *command);

#endif

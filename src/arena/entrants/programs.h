/* Tells which of the files of a hand-in is its program. */
#ifndef ARENA_ENTRANTS_PROGRAMS_H
#define ARENA_ENTRANTS_PROGRAMS_H

#include "arena/file_kinds.h"

/* Whether it lies in a hidden folder, or in one that a package manager fills. */
bool path_is_library(const char *path);

/* A browser saves a second Bot.java as "Bot (1).java", and javac insists on the class's own name.
   This returns a path of Java without such a number and with ".java" in small letters, and any
   other as it is. */
const char *program_proper_path(struct pool *pool, const char *path);

struct program {
    const char *path; /* NULL unless exactly one was found */
    enum tongue tongue;
    struct strings candidates; /* all that are equally likely */
    struct strings sources;    /* what to compile, if it is not a script */
    const char *main_class;    /* in Java, with its package */
    bool has_old_encoding;     /* one of those sources is not Unicode */
};

/* `files` are relative to `root`. What is returned belongs to the pool. */
struct program program_find(struct pool *pool, const char *root, struct strings files);

#endif

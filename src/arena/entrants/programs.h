/* Tells which of the files of a hand-in is its program. */
#ifndef ARENA_ENTRANTS_PROGRAMS_H
#define ARENA_ENTRANTS_PROGRAMS_H

#include "base/text.h"

/* A program in another language is never started, but must not be passed over for a starter. */
enum tongue { TONGUE_NONE, TONGUE_OTHER, PYTHON, JAVASCRIPT, SHELL, TONGUE_C, TONGUE_CXX, JAVA };

/* The language that a file's name shows. */
enum tongue tongue_of(const char *path);

/* Whether it lies in a hidden folder, or in one that a package manager fills. */
bool path_is_library(const char *path);

struct program {
    const char *path; /* NULL unless exactly one was found */
    enum tongue tongue;
    struct strings candidates; /* all that are equally likely */
    struct strings sources;    /* what to compile, if it is not a script */
    const char *main_class;    /* in Java, with its package */
};

/* `files` are relative to `root`. What is returned belongs to the pool. */
struct program program_find(struct pool *pool, const char *root, struct strings files);

#endif

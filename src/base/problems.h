/*
 * Errors and warnings, as values.
 *
 * The function that finds a fault adds it to its caller's list, and returns false or NULL. Callers
 * pass that on. A front end prints the list when it suits, and the command picks the exit status.
 */
#ifndef BASE_PROBLEMS_H
#define BASE_PROBLEMS_H

#include "base/buffer.h"

enum status { STATUS_DONE = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 };

/* Where something was written. The command line has no file, and a whole file has line 0. */
struct origin {
    const char *file;
    uint64_t line;
};

struct problem {
    bool is_warning;
    char *text;            /* "FILE:LINE: what is wrong, and what would be right" */
    struct buffer details; /* whole lines */
};

/* Start one zeroed. Whatever is added to a NULL list is dropped. */
struct problems {
    struct problem *items;
    size_t count, capacity;
};

/* These return false, for the caller to return in its turn. */
GG_PRINTF(2, 3) bool add_error(struct problems *problems, const char *format, ...);
GG_PRINTF(3, 4)
bool add_error_at(struct problems *problems, struct origin origin, const char *format, ...);
/* Something failed with the file, for the reason in errno. */
bool add_file_error(struct problems *problems, const char *path);
/* A plugin's text, whose lines after the first are details. */
bool add_plugin_error(struct problems *problems, const char *name, const char *text);

GG_PRINTF(2, 3) void add_warning(struct problems *problems, const char *format, ...);
GG_PRINTF(3, 4)
void add_warning_at(struct problems *problems, struct origin origin, const char *format, ...);

/* Adds lines to the latest problem. */
void add_details(struct problems *problems, const char *lines);

/* Adds the others, which are left empty. */
void add_problems(struct problems *problems, struct problems *others);

/* The same, for a caller that goes on in spite of them. */
void add_as_warnings(struct problems *problems, struct problems *others);

/* Their text as harmless lines, for a display to show in its own way. The caller frees it, and the
 * list is left empty. */
char *problems_take_text(struct problems *problems);
/* Leaves the list empty. */
void problems_free(struct problems *problems);

#endif

/* The file that a run appends its records to. */
#ifndef RECORDS_JOURNAL_H
#define RECORDS_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is no file, and writing to it does nothing. */
struct journal {
    const char *path;
    int fd;
    bool is_stdout;
    bool is_new; /* the file was not there before */
};

/* Opens and locks the file, so that no other run writes to it. */
bool journal_open(struct journal *journal, const char *path);

/* Gets the end of the file ready for a new line: a record that was torn off is removed. */
bool journal_mend(const struct journal *journal);

bool journal_write(const struct journal *journal, const char *lines, size_t size);

/* Removes these lines from the end of the file. False if it does not end in them, or keeps them. */
bool journal_take_back(const struct journal *journal, const char *lines, size_t size);

bool journal_close(struct journal *journal);

/* Whether it is a regular file that was opened by name. */
bool journal_is_file(const struct journal *journal);

/* The path by which a later run finds it, for the caller to free; NULL for a pipe or a stream. */
char *journal_full_path(const struct journal *journal);

/* Whether the path is "-", or another name for where standard output goes. */
bool journal_is_stdout(const char *path);

/* Whether the file starts as ours do, or another run has it. Do not ask it of an open journal,
   which would lose its lock. */
bool journal_is_one(const char *path);

#endif

/* The file that a run appends its records to. */
#ifndef RECORDS_JOURNAL_H
#define RECORDS_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is no file, and writing to it does nothing. */
struct journal {
    const char *path;
    int fd;
};

/* Opens and locks the file, so that no other run writes to it. "-" is standard output. */
bool journal_open(struct journal *journal, const char *path);

/* Gets the end of the file ready for a new line: a record that was torn off is removed. */
bool journal_mend(const struct journal *journal);

bool journal_write(const struct journal *journal, const char *lines, size_t size);
bool journal_close(struct journal *journal);

bool journal_is_stdout(const char *path);

#endif

/* The file that a run appends its records to. */
#ifndef STORE_RECORD_FILE_H
#define STORE_RECORD_FILE_H

#include "base/problems.h"

#include <stdbool.h>
#include <stddef.h>

/* Zeroed, it is no file, and writing to it does nothing. */
struct record_file {
    const char *path;
    int fd;
    bool is_stdout;
    bool is_new; /* the file was not there before */
};

/* Opens and locks the file, so that no other run writes to it. A new one is its owner's alone. */
bool record_file_open(struct record_file *record_file, const char *path, struct problems *problems);

/* Gets the end of the file ready for a new line: a record that was torn off is removed. */
bool record_file_mend(const struct record_file *record_file, struct problems *problems);

bool record_file_write(const struct record_file *record_file, const char *lines, size_t size,
                       struct problems *problems);

/* Writes what is to be the file's whole content. */
typedef bool record_file_filler(const struct record_file *draft, void *context);

/* Replaces the file all at once, or else leaves it as it is. It stays open and locked. */
bool record_file_rewrite(struct record_file *record_file, record_file_filler *fill, void *context,
                         struct problems *problems);

bool record_file_ends_in(const struct record_file *record_file, const char *lines, size_t size);

/* Removes these lines from the end of the file. False if it does not end in them, or keeps them. */
bool record_file_take_back(const struct record_file *record_file, const char *lines, size_t size);

bool record_file_close(struct record_file *record_file, struct problems *problems);

/* Whether it is a regular file that was opened by name. */
bool record_file_is_file(const struct record_file *record_file);

/* The path by which a later run finds it, for the caller to free; NULL for a pipe or a stream. */
char *record_file_full_path(const struct record_file *record_file);

/* Where finished games wait for their turn, beside a record file. The caller frees it. */
char *record_file_waiting_path(const char *record_path);

/* The same for the empty file that is there for as long as a contest has games left to play. */
char *record_file_unfinished_path(const char *record_path);

/* Whether the path is "-", or another name for where standard output goes. */
bool record_file_is_stdout(const char *path);

/* Whether the file starts as a record does, or is locked by another run. Do not call it on a file
   that this process has open: closing the second descriptor would release the lock. */
bool is_record_file(const char *path);

#endif

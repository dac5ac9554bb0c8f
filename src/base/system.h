/* Small wrappers round system calls. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include "base/problems.h"

#include <sys/types.h>

/* False, with errno set, unless every byte was written. */
bool write_all(int fd, const void *data, size_t size);

/* Whether the path names the file or the pipe that `fd` has open. Devices are left out, since many
   may write to a terminal or to /dev/null. */
bool file_is_open_as(const char *path, int fd);

/* These add all that is left, or all of the file, to `content`. False sets errno. */
bool read_all(int fd, struct buffer *content);
bool read_file(const char *path, struct buffer *content);

#define DRAFT_SUFFIX ".gridgames-draft"

/* Replaces the file all at once, with one that only its owner can read. The new file is first
   written beside it, with DRAFT_SUFFIX added to the name. False sets errno. */
bool write_private_file(const char *path, const void *data, size_t size);

/* Waits for the lock PATH.lock, and makes it and its directories if need be. Returns a descriptor
   to close, or -1 with errno. On a file system without locks, it is not locked. */
int lock_beside(const char *path);

/* Waits for a child to end, and returns its status as waitpid() gives it. */
int await_child(pid_t child);

/* Up to 256 bytes that nobody can guess. */
bool random_from_system(void *bytes, size_t count, struct problems *problems);

/* That this process may run on. */
int count_cores(void);

/* Seconds on a clock that never goes back. */
double clock_seconds(void);

/* Counts the time for which the process runs, and not while it is stopped, as by Ctrl-Z. */
struct stopwatch {
    double seconds, read_at;
};

struct stopwatch stopwatch_start(void);

/* Returns the seconds so far. Call it ten times a second or more, since a much longer gap is taken
   to mean that the process was stopped. */
double stopwatch_read(struct stopwatch *stopwatch);

#endif

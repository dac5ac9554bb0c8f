/* What a process and its descendants hold, as Linux tells in /proc. */
#ifndef ARENA_SANDBOX_USAGE_H
#define ARENA_SANDBOX_USAGE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage {
    int processes, threads;
    uint64_t bytes; /* resident or swapped out */
};

/* Whether this system tells. */
bool usage_is_known(void);

/* The eldest child, or 0. */
pid_t usage_first_child(pid_t parent);

/* Leaves out the first `generations`, and stops counting once it is past `most`. */
struct usage usage_measure(pid_t root, int generations, struct usage most);

#endif

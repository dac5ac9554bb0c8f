/* A bot's limits on memory and processes: tells its language of them, and measures what it uses. */
#ifndef ARENA_SANDBOX_RESOURCES_H
#define ARENA_SANDBOX_RESOURCES_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Some languages size their heap by the machine, and would pass a bot's limit with garbage before
   they collect any. These variables tell them of the limit, and any bot that asks. */

enum { HEAP_VARIABLES = 4 };

struct heaps {
    struct {
        const char *name;
        char value[80];
    } variables[HEAP_VARIABLES];
};

/* For a bot that may hold so many MB in all. */
struct heaps heaps_within(int memory);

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

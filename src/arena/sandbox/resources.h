/*
 * A bot's memory and processes: tells its language of the limit, and measures what it really uses.
 */
#ifndef ARENA_SANDBOX_RESOURCES_H
#define ARENA_SANDBOX_RESOURCES_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Some languages size their heap by the machine's memory, and would pass a bot's limit before they
   collect any garbage. These environment variables tell them of the limit. */
enum { HEAP_VARIABLES = 4 };

struct heaps {
    struct {
        const char *name;
        char value[80];
    } variables[HEAP_VARIABLES];
};

/* The variables for a bot that may use `memory` MB in all. */
struct heaps heaps_within(int memory);

/* What a process and its descendants use, as Linux tells in /proc. */
struct usage {
    int processes, threads;
    uint64_t bytes; /* resident or swapped out */
};

/* Whether this system's /proc lists the children of a process, which measuring needs. */
bool usage_is_known(void);

/* The eldest child, or 0. */
pid_t usage_first_child(pid_t parent);

/* Measures `root` and its descendants, except the first `generations` of them. It stops counting
   once it is past `most`. */
struct usage usage_measure(pid_t root, int generations, struct usage most);

#endif

/* Some languages size their heap by the machine, and would pass a bot's limit with garbage before
   they collect any. These variables tell them of the limit, and any bot that asks. */
#ifndef ARENA_SANDBOX_HEAPS_H
#define ARENA_SANDBOX_HEAPS_H

enum { HEAP_VARIABLES = 4 };

struct heaps {
    struct {
        const char *name;
        char value[80];
    } variables[HEAP_VARIABLES];
};

/* For a bot that may hold so many MB in all. */
struct heaps heaps_within(int memory);

#endif

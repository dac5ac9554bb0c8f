/* Gets ready for guests, from the flags and from what a saved game remembers. */
#ifndef COMMANDS_RECEPTION_H
#define COMMANDS_RECEPTION_H

#include "commands/arguments.h"
#include "table/table.h"

/* Start one with the acceptor's `fd` at -1. It must not move once it is open. */
struct reception {
    struct pool pool;
    struct hosting hosting;
    struct acceptor acceptor;
};

/* Of the setup, it needs the plan, the save, the seed and the problems. Close it even if this
   fails. */
enum status reception_open(struct reception *reception, const struct arguments *arguments,
                           const struct table_setup *setup);
void reception_close(struct reception *reception);

#endif

/* The event loop of the table, the menus and a guest's client. */
#ifndef BASE_LOOP_H
#define BASE_LOOP_H

#include "base/signals.h"

enum loop_state {
    LOOP_BUSY, /* something has happened, and more may be ready */
    LOOP_IDLE, /* nothing is ready */
    LOOP_DONE
};

struct loop_task {
    /* Sees to whatever is ready, without waiting. */
    enum loop_state (*serve)(void *context);
    /* Adds the descriptors and the deadlines that would make something ready. */
    void (*watch)(void *context, struct watch *watch);
    void *context;
};

/* Serves the task until it is done, and sleeps whenever it is idle. Any signal ends a sleep. */
void loop_run(struct loop_task task);

#endif

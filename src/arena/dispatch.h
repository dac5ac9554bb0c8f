/*
 * Hands batches to the crew and passes their reports on in the order of the games, however the
 * workers overtake each other. It holds a bounded amount, whatever the length of the run.
 */
#ifndef ARENA_DISPATCH_H
#define ARENA_DISPATCH_H

#include "arena/crew.h"

struct receiver {
    /* Each returns false to stop. `record` and `text` are NULL if the report has none. */
    bool (*report)(void *context, const struct report *report, const char *record,
                   const char *text);
    /* Comes after each burst of reports, and a few times a second. */
    bool (*pause)(void *context);
    void *context;
};

enum dispatch_end { DISPATCH_DONE, DISPATCH_STOPPED, DISPATCH_FAILED };

/* Sees a whole order through. DISPATCH_FAILED is a dead worker, and has been reported. */
enum dispatch_end dispatch(struct crew *crew, const struct work *work, struct batch order,
                           const struct receiver *receiver);

#endif

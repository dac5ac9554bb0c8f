/* Sets the crew a task, and passes its reports on as they come. */
#ifndef ARENA_DISPATCH_H
#define ARENA_DISPATCH_H

#include "arena/crew.h"
#include "arena/report.h"

struct receiver {
    /* The report lies in a stream, and is valid during the call. */
    void (*report)(void *context, const struct report *report);
    /* Comes after each burst of reports, and many times a second. False stops the workers. */
    bool (*pause)(void *context);
    void *context;
};

enum dispatch_end { DISPATCH_DONE, DISPATCH_STOPPED, DISPATCH_FAILED };

/* Sees a task through. If it is cut short, the workers are stopped, and the games that they had
   finished are still passed on. DISPATCH_FAILED is a dead worker, and has been reported. */
enum dispatch_end dispatch(struct crew *crew, const struct work *work, enum task task,
                           const struct receiver *receiver);

#endif

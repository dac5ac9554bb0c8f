/* Does numbered tasks in several child processes, and notices if a game crashes or hangs in one. */
#ifndef TRAIN_CREW_H
#define TRAIN_CREW_H

#include "base/problems.h"

/* What the parent wants of the crew. */
enum order {
    ORDER_GO_ON,
    ORDER_FINISH, /* the tasks in hand, and take no more */
    ORDER_BREAK_OFF
};

struct job {
    const char *game_name;
    int processes;
    uint64_t first, last; /* numbers */
    int patience;         /* seconds, from one call of crew_goes_on() to the next */
    /* Called in the children. Returning false, with `why`, ends the job with that error. */
    bool (*task)(void *context, uint64_t number, struct gg_text *why);
    /* Optional: called in the parent many times a second, with the number of tasks that are done.
     */
    enum order (*watch)(void *context, uint64_t done);
    void *context;
};

/* For a task, at each move: whether it should go on. */
bool crew_goes_on(void);

/* Sets how many tasks were completed. A request to stop breaks the job off. False with an error. */
bool crew_run(const struct job *job, uint64_t *done, struct problems *problems);

#endif

/* The worker processes of a run: starting them, and finding out how they ended. */
#ifndef ARENA_CREW_H
#define ARENA_CREW_H

#include "arena/worker.h"

#include <sys/types.h>

enum { MAX_JOBS = 256, STOPPING_SECONDS = 2 };

struct crew {
    int count;
    int sockets[MAX_JOBS];
    pid_t pids[MAX_JOBS]; /* 0 once a worker has been reaped */
    struct noticeboard *noticeboard;
    size_t noticeboard_size;
};

/* Stop the crew even if this fails. */
bool crew_start(struct crew *crew, const struct work *work, int count);

/* Waits for one worker to end. False, and reported with the plugin to blame, if it ended badly or
   was `expected` to go on. */
bool crew_reap(struct crew *crew, const struct work *work, int index, bool expected);

/* Tells the workers to stop in mid-game. One that has not within STOPPING_SECONDS is killed. */
void crew_interrupt(const struct crew *crew);

/* Ends the workers, which are idle or interrupted, and their bots. False if one ended badly. */
bool crew_stop(struct crew *crew, const struct work *work);

#endif

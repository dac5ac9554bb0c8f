/* A process that takes games from a shared counter, plays them and sends back the results. */
#ifndef ARENA_WORKER_H
#define ARENA_WORKER_H

#include "arena/entrant_starts.h"
#include "arena/hangs.h"
#include "arena/work.h"
#include "reports/stats/tally.h"

/* The parent starts one by sending it as a byte. */
enum task { TASK_TRY_PLAYERS, TASK_PLAY_GAMES };

/* Memory that the workers share with their parent. Sharing a cache line would slow them down. */
struct shared_memory {
    _Alignas(128) _Atomic uint64_t taken;   /* of the task's players or games */
    _Alignas(128) _Atomic uint64_t limit;   /* a game with a higher number waits */
    _Atomic bool broken[MAX_PLAYERS_A_RUN]; /* players whose games are to be left out */
    uint64_t hashes[VARIETY_GAMES];         /* of the first games, once they have ended */
    struct throttle throttle;
    struct hangs hangs;
    /* Each worker's, to be read if it dies. */
    struct worker_slot {
        _Alignas(128) struct referee referee;
    } slots[];
};

enum { WORKER_LOG_FAILED = 74 }; /* an exit status: it has said why */

/* Serves tasks from the socket until it closes. Returns an exit status. */
int worker_serve(const struct work *work, struct shared_memory *shared, int index, int socket);

#endif

/* A process that plays batches of games and reports on each. */
#ifndef ARENA_WORKER_H
#define ARENA_WORKER_H

#include "arena/schedule.h"
#include "arena/tally.h"
#include "records/ledger.h"

/* What a run's workers are to do. Each inherits its own copy through fork(). */
struct work {
    const struct schedule *schedule;
    struct lineup *lineup;
    uint64_t run;
    /* The run's share of the games: number `first`, and every `stride`th after it. */
    uint64_t first, stride, count;
    const struct ledger *done_before;
    bool recording;
    bool ordered; /* every game must be reported by itself, in its place */
};

/* An order: places in the run's share, or with `trial`, the one player to try out. */
struct batch {
    uint64_t begin, end;
    bool trial;
};

enum report_kind {
    REPORT_GAME,   /* followed by its record, if recording; the text is a forfeit's */
    REPORT_BROKEN, /* `player` cannot be made ready, so no game was played */
    REPORT_FAILED, /* `player` stopped the game */
    REPORT_DONE    /* the last of its batch */
};

/* On the wire it is followed by `record_size` bytes of record, then `text_size` of text. */
struct report {
    enum report_kind kind;
    int player;
    uint32_t record_size, text_size;
    uint64_t number;
    uint64_t times; /* how many games went just like this one */
    struct game_summary game;
};

/* Memory that the workers share with their parent. */
struct noticeboard {
    _Atomic bool broken[MAX_PLAYERS_A_RUN]; /* players whose games are to be left out */
    /* Each worker's, to be read if it dies. Sharing a cache line would slow the workers down. */
    struct desk {
        _Alignas(128) struct referee referee;
    } desks[];
};

enum { WORKER_LOG_FAILED = 74 }; /* an exit status: it has said why */

/* Serves batches from the socket until it closes. Returns an exit status. */
int worker_serve(const struct work *work, struct noticeboard *noticeboard, int index, int socket);

#endif

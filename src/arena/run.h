/* A run, which is a match or a tournament: has its games played, records them and adds them up. */
#ifndef ARENA_RUN_H
#define ARENA_RUN_H

#include "arena/waiting_games.h"
#include "reports/stats/elo.h"

struct run {
    struct work work;
    int jobs;
    bool is_tournament;      /* tries its players first, and goes on without broken ones */
    const struct sprt *sprt; /* or NULL */
    struct record_file *record_file;
    struct tally *tally; /* with the line-up's players, and any games played before */
    struct waiting_games *waiting;
    bool *has_replaced; /* is set once a provisional game has got another record */
    struct problems *problems;
};

enum run_end {
    RUN_DONE,    /* also when it was interrupted */
    RUN_FLAWED,  /* a player or a job broke, but the totals are those of the records */
    RUN_UNSOUND, /* records are missing, so the totals should not be shown */
};

/* Plays the games that are missing, in worker processes. It prints warnings as they come. */
enum run_end run_play(const struct run *run);

#endif

/* A match or a tournament: plays its games, records them and adds them up. */
#ifndef ARENA_CONTEST_H
#define ARENA_CONTEST_H

#include "arena/waiting_games.h"
#include "reports/stats/elo.h"

struct contest {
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

enum contest_end {
    CONTEST_DONE,    /* or interrupted */
    CONTEST_FLAWED,  /* a player or a job broke, but the totals are those of the records */
    CONTEST_UNSOUND, /* records are missing, so the totals should not be shown */
};

enum contest_end contest_play(const struct contest *contest);

#endif

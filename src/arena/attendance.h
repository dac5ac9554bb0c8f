/*
 * Which players of a contest with entrants a worker has running. Those that have not played for a
 * while are ended, and an entrant that cannot start gets a stand-in that forfeits for it.
 */
#ifndef ARENA_ATTENDANCE_H
#define ARENA_ATTENDANCE_H

#include "arena/pairings.h"
#include "core/referee.h"
#include "setup/lineup.h"

struct absence;

/* Start one as `{plan, lineup}`. */
struct attendance {
    const struct plan *plan;
    struct lineup *lineup;
    int count;
    int running[PAIRINGS_BLOCK + GG_MAX_SEATS + 1]; /* the one that played last comes first */
    struct absence *absences[MAX_PLAYERS_A_RUN];    /* of those that have failed to start */
    bool has_started[MAX_PLAYERS_A_RUN];
};

/* Gets the deal's players ready, or puts stand-ins in their places. False, with the referee's `why`
   and `speaker`, if a plugin cannot be opened again. */
bool attendance_call(struct attendance *attendance, struct deal *deal, struct referee *referee);

/* In a game that has just begun: has a stand-in forfeit, before anybody else can. */
void attendance_settle(struct referee *referee);

void attendance_free(struct attendance *attendance);

#endif

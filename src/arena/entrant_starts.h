/*
 * Gets a worker's players ready for each game. In a contest, those that have not played for a while
 * are ended, and an entrant that cannot start gets a stand-in that forfeits for it.
 */
#ifndef ARENA_ENTRANT_STARTS_H
#define ARENA_ENTRANT_STARTS_H

#include "arena/pairings.h"
#include "arena/throttle.h"
#include "referee/referee.h"
#include "setup/lineup.h"

struct attendance {
    const struct plan *plan;
    struct lineup *lineup;
    struct throttle *throttle;
    bool starts_afresh; /* every bot, for every game */
    int count;
    int running[PAIRINGS_BLOCK + GG_MAX_SEATS + 1]; /* the one that played last comes first */
    struct player stand_ins[GG_MAX_SEATS];          /* for the game in hand, by seat */
};

struct attendance attendance_make(const struct plan *plan, struct lineup *lineup,
                                  struct throttle *throttle);

/* Starts the player with this index, unless it runs. False, with `why`, if it is broken. */
bool attendance_prepare(struct attendance *attendance, int index, struct gg_text *why);

/* Gets the deal's players ready, or puts stand-ins in their places. False, with the referee's `why`
   and `speaker`, if one that is no entrant is broken. */
bool attendance_call(struct attendance *attendance, struct deal *deal, struct referee *referee);

/* In a game that has just begun: has the stand-ins forfeit, before anybody else can. */
void attendance_settle(struct referee *referee);

/* The value of the record's field "faults", or NULL unless several stand-ins have forfeited. */
json_t *attendance_encode_faults(const struct referee *referee);

#endif

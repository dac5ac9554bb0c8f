/*
 * Gets a worker's players ready for each game. In a contest, those that have not played for a while
 * are ended, and an entrant that cannot start gets a stand-in that forfeits for it.
 */
#ifndef ARENA_ENTRANT_STARTS_H
#define ARENA_ENTRANT_STARTS_H

#include "arena/pairings.h"
#include "referee/player.h"
#include "referee/referee.h"
#include "session/record.h"
#include "setup/lineup.h"

/*
 * Keeps the load of the other jobs from costing a bot its games.
 *
 * A start can take seconds of a core, as for Java, and has a time limit. So no more are under way
 * than there are cores, and one that fails is tried again while no other bot starts and no game
 * begins. Only then is the bot given up, for the rest of the run.
 *
 * More jobs than cores suit bots that mostly wait. But once a bot runs out of time among so many,
 * its game is played again, and from then on no more games run at once than there are cores.
 */

struct start_log {
    bool has_failed_before; /* in an earlier run, on every try; so it now gets just one */
    _Atomic bool has_started, is_given_up;
    struct gg_text why, errors; /* once it is given up; the second is its standard error */
};

/* It lies in memory that the workers share, and begins as zeroes. */
struct throttle {
    int cores, jobs;
    _Atomic int under_way, in_play; /* starts, and games */
    _Atomic bool limits_games;
    _Atomic bool is_reserved; /* by a worker that starts a bot alone */
    struct start_log players[MAX_PLAYERS_A_RUN];
};

void throttle_init(struct throttle *throttle, int jobs);

/* Waits until a game may begin, and sets whether it may then be short of cores. False if the run
   was interrupted; otherwise end the game. */
bool throttle_begin_game(struct throttle *throttle, bool *is_crowded);
void throttle_end_game(struct throttle *throttle);

/* Adds the detail of the forfeits of one that is given up. */
void throttle_explain(const struct start_log *log, struct gg_text *detail);

struct starter {
    const struct plan *plan;
    struct lineup *lineup;
    struct throttle *throttle;
    bool starts_afresh; /* every bot, for every game */
    int count;
    int running[PAIRINGS_BLOCK + GG_MAX_SEATS + 1]; /* the one that played last comes first */
    struct player stand_ins[GG_MAX_SEATS];          /* for the game in hand, by seat */
};

struct starter starter_make(const struct plan *plan, struct lineup *lineup,
                            struct throttle *throttle);

/* Starts the player with this index, unless it runs. False, with `why`, if it is broken. */
bool starter_prepare(struct starter *starter, int index, struct gg_text *why);

/* Gets the deal's players ready, or puts stand-ins in their places. False, with the referee's `why`
   and `speaker`, if one that is no entrant is broken. */
bool starter_seat_players(struct starter *starter, struct deal *deal, struct referee *referee);

/* In a game that has just begun: has the stand-ins forfeit, before anybody else can. */
void starter_forfeit_absent(struct referee *referee);

/* The value of the record's field "faults", or NULL unless several stand-ins have forfeited. */
json_t *starter_encode_faults(const struct referee *referee);

#endif

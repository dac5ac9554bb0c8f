/*
 * Starts bots for a worker's games. The throttle, which all workers share, decides when a bot may
 * start and when it is given up. Each worker's starter gets the players of one game ready.
 */
#ifndef ARENA_ENTRANT_STARTS_H
#define ARENA_ENTRANT_STARTS_H

#include "arena/pairings.h"
#include "referee/referee.h"
#include "session/record.h"
#include "setup/lineup.h"

/*
 * The throttle keeps a bot from losing games because the other jobs load the machine.
 *
 * Starting a bot can take seconds of CPU, as it does for Java, and has a time limit. So no more
 * bots start at once than there are cores. A start that fails is tried again while no other bot
 * starts and no game begins. Only if that fails too is the bot given up, for the rest of the run.
 *
 * Having more jobs than cores is fine for bots that mostly wait. But if a bot then runs out of
 * time, its game is played again, and from then on no more games run at once than there are cores.
 */

/* How the starts of one player have gone. */
struct start_log {
    bool hangs;             /* set only in the one that a starter has for such bots */
    bool has_failed_before; /* it never started in an earlier run, so it gets only one try */
    _Atomic bool has_started, is_given_up;
    struct gg_text why, errors; /* set when it is given up: the reason, and its standard error */
};

/* It lies in the workers' shared memory, and starts zeroed. */
struct throttle {
    int cores, jobs;
    _Atomic int under_way, in_play; /* how many starts and how many games are going on */
    _Atomic bool limits_games;
    _Atomic bool is_reserved; /* one worker is starting a bot while the others wait */
    struct start_log players[MAX_PLAYERS_A_RUN];
};

void throttle_init(struct throttle *throttle, int jobs);

/* Waits until a game may begin. `*is_crowded` is set if more games may be running than there are
   cores. False if the run was interrupted. After true, call throttle_end_game(). */
bool throttle_begin_game(struct throttle *throttle, bool *is_crowded);
void throttle_end_game(struct throttle *throttle);

/* Writes why a bot that was given up forfeits, as it goes into the record. */
void throttle_explain(const struct start_log *log, struct gg_text *detail);

/* In a contest, the starter closes the bots that have not played for a while, so that few run at
   once. An entrant that cannot start gets a stand-in, which takes its seat and forfeits. */
struct starter {
    const struct plan *plan;
    struct lineup *lineup;
    struct throttle *throttle;
    bool starts_afresh; /* every bot is started anew for every game */
    int count;
    int running[PAIRINGS_BLOCK + GG_MAX_SEATS + 1]; /* the one that played last comes first */
    struct start_log hanging;
    struct player stand_ins[GG_MAX_SEATS]; /* for the game in hand, by seat */
};

struct starter starter_make(const struct plan *plan, struct lineup *lineup,
                            struct throttle *throttle);

/* Starts the player with this index, unless it is running. False, with `why`, if it is broken. */
bool starter_prepare(struct starter *starter, int index, struct gg_text *why);

/* Gets the deal's players ready, and puts a stand-in in the seat of an entrant that cannot start.
   False, with the referee's `why` and `speaker`, if any other player is broken. */
bool starter_seat_players(struct starter *starter, struct deal *deal, struct referee *referee);

/* Starts nobody, but seats stand-ins for all. That of the player with the index `hanging` forfeits.
 */
void starter_seat_hanging(struct starter *starter, struct deal *deal, int hanging);

/* Makes the stand-ins forfeit. Call it as soon as the game has begun, before anybody moves. */
void starter_forfeit_absent(struct referee *referee);

/* The value of the record's field "faults", or NULL unless several stand-ins have forfeited. */
json_t *starter_encode_faults(const struct referee *referee);

#endif

/*
 * Who meets whom in game number N. It is computed from N alone, and never stored.
 *
 * Usually all games are one run, which goes round the pairings. With entrants, each pairing is a
 * run of its own, whose games depend on its players' names and on nobody else. So one entrant can
 * come or change, and the others' games stand. N then only orders the work, and is not in the
 * records.
 */
#ifndef ARENA_SCHEDULE_H
#define ARENA_SCHEDULE_H

#include "referee/referee.h"
#include "setup/lineup.h"
#include "store/current_games.h"

struct schedule {
    const struct plan *plan;
    const struct lineup *lineup;
    uint64_t seed;
    bool gauntlet;
    uint64_t pairings;
    uint64_t orders; /* the seat orders that a pairing goes through */
    uint64_t games;
    uint64_t id; /* of the run or the contest. It does not depend on the number of games */
    /* What each player is like now. Games that it played otherwise do not count. */
    struct version versions[MAX_PLAYERS_A_RUN]; /* with entrants: its folder, or its settings */
    uint64_t files[MAX_PLAYERS_A_RUN];          /* set by bot_files_open() */
    uint64_t sandbox;                           /* as terms_sandbox() gives it */
    bool has_failed[MAX_PLAYERS_A_RUN];         /* to start, in a game that is to be tried again */
};

/* `games_each` is for each pairing, and is rounded up to whole sets. False, with an error, if that
 * makes too many. */
bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems);

/* With entrants: numbers the versions, after those that have played before. */
void schedule_settle_revisions(struct schedule *schedule, const struct versions *before);

struct fixture {
    struct deal deal;
    uint64_t run;
    uint64_t opening; /* counted from 0. Every pairing goes through the same ones */
};

void schedule_fixture(const struct schedule *schedule, uint64_t number, struct fixture *fixture);

/* Adds what the game's record says of the run and of its players' versions. */
void schedule_add_fields(const struct schedule *schedule, const struct deal *deal, json_t **fields);

/* The line-up's index of the player with this name, or -1. */
int schedule_player(const struct schedule *schedule, const char *name);

/* Whether the record is of this run or contest, whatever its players were like then. */
bool schedule_owns(const struct schedule *schedule, const struct record *record);

/* For such a record: whether the player in a seat has changed or gone since. */
bool schedule_has_replaced(const struct schedule *schedule, const struct record *record, int seat);

/* For such a record: whether a fresh run would play that game, between the same versions. */
bool schedule_has(const struct schedule *schedule, const struct record *record);

#endif

/*
 * Who meets whom in game number N. It is computed from N alone, and never stored.
 *
 * Outside a contest, game 1 is of the first pairing, game 2 of the second, and so on round. In a
 * contest, each pairing has a run id, a seed and game numbers of its own, which depend only on its
 * own players. So when one entrant comes or changes, the games among the others stay valid. N then
 * only orders the work, and is not in the records.
 */
#ifndef ARENA_SCHEDULE_H
#define ARENA_SCHEDULE_H

#include "referee/referee.h"
#include "setup/lineup.h"
#include "store/current_games.h"

/* In place of a hash of a player's files, if they have changed during the run. */
#define FILES_UNKNOWN UINT64_MAX

struct schedule {
    const struct plan *plan;
    const struct lineup *lineup;
    uint64_t seed;
    bool gauntlet;
    uint64_t pairings;
    uint64_t orders; /* the seat orders that a pairing goes through */
    uint64_t games;
    uint64_t id; /* of the run or the contest. It does not depend on the number of games */
    /* The present version of each player. Games that another version played do not count. */
    struct version versions[MAX_PLAYERS_A_RUN]; /* with entrants: its folder, or its settings */
    uint64_t files[MAX_PLAYERS_A_RUN];          /* see bot_files.h and bot_changes.h */
    uint64_t sandbox;                           /* as terms_sandbox() gives it */
    bool has_failed[MAX_PLAYERS_A_RUN];         /* it could not start in an earlier run */
};

/* `games_each` is the number of games for each pairing. In a paired run it is rounded up to a
   multiple of the seats. False, with an error, if that makes too many games. */
bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems);

/* In a contest, gives each player's version its revision: the one that it had `before`, or the
   next. */
void schedule_settle_revisions(struct schedule *schedule, const struct versions *before);

/* One scheduled game. */
struct fixture {
    struct deal deal;
    uint64_t run;
    uint64_t opening; /* counted from 0. Every pairing goes through the same ones */
};

void schedule_fixture(const struct schedule *schedule, uint64_t number, struct fixture *fixture);

/* Notes the player's id, and whether it is a reference. A game does not depend on either. */
void schedule_describe_seat(const struct schedule *schedule, int player, int seat,
                            struct contest_note *note);

/* Adds what the game's record says of the run and of its players' versions. */
void schedule_add_fields(const struct schedule *schedule, const struct deal *deal, json_t **fields);

/* The line-up's index of the player with this name, or -1. */
int schedule_player(const struct schedule *schedule, const char *name);

/* Whether the record is of this run or contest, whatever its players were like then. */
bool schedule_owns(const struct schedule *schedule, const struct record *record);

/* For a record that it owns: whether the player in this seat has changed or gone since. */
bool schedule_has_replaced(const struct schedule *schedule, const struct record *record, int seat);

/* For a record that it owns: whether a fresh run would play that game, between the same
   versions. */
bool schedule_has(const struct schedule *schedule, const struct record *record);

#endif

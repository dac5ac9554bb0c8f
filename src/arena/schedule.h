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

#include "core/referee.h"
#include "records/versions.h"
#include "setup/lineup.h"

struct schedule {
    const struct plan *plan;
    const struct lineup *lineup;
    uint64_t seed;
    bool gauntlet;
    uint64_t pairings;
    uint64_t orders; /* the seat orders that a pairing goes through */
    uint64_t games;
    uint64_t id; /* of the run or the contest. It does not depend on the number of games */
    struct version versions[MAX_PLAYERS_A_RUN]; /* with entrants */
};

/* `games_each` is for each pairing, and is rounded up to whole sets. False, with an error, if that
 * makes too many. */
bool schedule_make(struct schedule *schedule, const struct plan *plan, const struct lineup *lineup,
                   uint64_t seed, bool gauntlet, uint64_t games_each, struct problems *problems);

/* With entrants: goes on from the versions that have played before. */
void schedule_settle_versions(struct schedule *schedule, const struct versions *before);

struct fixture {
    struct deal deal;
    uint64_t run;
    uint64_t opening; /* counted from 0. Every pairing goes through the same ones */
};

void schedule_fixture(const struct schedule *schedule, uint64_t number, struct fixture *fixture);

/* With entrants: what a game's record says of the contest. */
struct contest_note schedule_note(const struct schedule *schedule, const struct deal *deal);

#endif

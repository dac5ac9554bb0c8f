/*
 * Ends a contest's pairing early if a bot hangs: if it runs out of time before its first move in
 * each of the pairing's first three games, it forfeits the rest.
 *
 * The verdict rests on those three trials alone, whichever worker plays them and whenever. So the
 * table does not depend on the number of jobs.
 */
#ifndef ARENA_HANGS_H
#define ARENA_HANGS_H

#include "arena/work.h"

/* The workers share it through fork(). */
struct hangs {
    const struct work *work;
    _Atomic uint32_t (*trials)[HANGING_GAMES]; /* for each pairing; NULL if none is ended early */
};

struct hangs hangs_open(const struct work *work);
void hangs_close(struct hangs *hangs);

/* For a trial that does not count: as referee_run(), but ends it once every seat has moved. */
bool hangs_run_trial(struct referee *referee);

/* The functions below take a game's number in the schedule. */

/* The trials that decide on this game may be another shard's, or an earlier run's. This returns one
   of those for the caller alone to try, or 0 if no more are needed. */
uint64_t hangs_claim_trial(struct hangs *hangs, uint64_t number);

/* Call it after every game. `referee` has the game's end, or is NULL if there was none. */
void hangs_note(struct hangs *hangs, uint64_t number, const struct referee *referee);

/* False if the verdict is still open. It sets the player that forfeits the game, or GG_NOBODY. */
bool hangs_judge(const struct hangs *hangs, uint64_t number, int *player);

#endif

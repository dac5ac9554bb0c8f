/*
 * Ends a contest's pairing early if a bot hangs: if it runs out of time before its first move in
 * each of the pairing's first three games, it forfeits the rest.
 *
 * The verdict rests on those three games alone, whichever worker plays them and whenever. So the
 * table does not depend on the number of jobs.
 */
#ifndef ARENA_HANGS_H
#define ARENA_HANGS_H

#include "arena/schedule.h"

/* The workers share it through fork(). */
struct hangs {
    const struct schedule *schedule;
    _Atomic uint32_t (*trials)[HANGING_GAMES]; /* for each pairing; NULL if none is ended early */
};

struct hangs hangs_open(const struct schedule *schedule, bool is_wanted);
void hangs_close(struct hangs *hangs);

/* The functions below take a game's number in the schedule. */

/* The first of the games that decide whether this one is played, or 0 if none does. */
uint64_t hangs_first_trial(const struct hangs *hangs, uint64_t number);

/* For a trial that the run skips, and that must yet be tried. True for one caller only. */
bool hangs_claim(struct hangs *hangs, uint64_t number);

/* Call it after every game, with the index of the player that ran out of time on its first move, or
   GG_NOBODY. */
void hangs_note(struct hangs *hangs, uint64_t number, int player);

/* False if the verdict is still open. It sets the player that forfeits the game, or GG_NOBODY. */
bool hangs_judge(const struct hangs *hangs, uint64_t number, int *player);

#endif

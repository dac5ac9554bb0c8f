#include "arena/hangs.h"

#include <stdatomic.h>
#include <sys/mman.h>

/* How a trial has gone. From HANGS on, it is that plus the index of the player that hung. */
enum { UNKNOWN, CLAIMED, PASSED, HANGS };

enum { MOST_PAIRINGS = 1 << 24 }; /* more could never be played */

static uint64_t games_each(const struct hangs *hangs)
{
    return hangs->schedule->games / hangs->schedule->pairings;
}

struct hangs hangs_open(const struct schedule *schedule, bool is_wanted)
{
    struct hangs hangs = {schedule};
    if (is_wanted && schedule->plan->entrants && games_each(&hangs) > HANGING_GAMES &&
        schedule->pairings <= MOST_PAIRINGS)
        hangs.trials = allocate_shared((size_t)schedule->pairings * sizeof *hangs.trials);
    return hangs;
}

void hangs_close(struct hangs *hangs)
{
    if (hangs->trials)
        munmap((void *)hangs->trials, (size_t)hangs->schedule->pairings * sizeof *hangs->trials);
}

/* NULL for a game that is none. */
static _Atomic uint32_t *trial_of(const struct hangs *hangs, uint64_t number)
{
    uint64_t round = (number - 1) % games_each(hangs);
    return hangs->trials && round < HANGING_GAMES
               ? &hangs->trials[(number - 1) / games_each(hangs)][round]
               : NULL;
}

uint64_t hangs_first_trial(const struct hangs *hangs, uint64_t number)
{
    return hangs->trials && !trial_of(hangs, number) ? number - (number - 1) % games_each(hangs)
                                                     : 0;
}

bool hangs_claim(struct hangs *hangs, uint64_t number)
{
    uint32_t expected = UNKNOWN;
    return atomic_compare_exchange_strong(trial_of(hangs, number), &expected, CLAIMED);
}

void hangs_note(struct hangs *hangs, uint64_t number, int player)
{
    if (trial_of(hangs, number))
        *trial_of(hangs, number) = player == GG_NOBODY ? PASSED : HANGS + (uint32_t)player;
}

bool hangs_judge(const struct hangs *hangs, uint64_t number, int *player)
{
    uint64_t first = hangs_first_trial(hangs, number);
    uint32_t suspect = UNKNOWN;
    bool are_known = true;
    *player = GG_NOBODY;
    for (uint64_t i = 0; i < HANGING_GAMES; i++) {
        uint32_t trial = first ? *trial_of(hangs, first + i) : PASSED;
        if (trial == PASSED || (trial >= HANGS && suspect != UNKNOWN && trial != suspect))
            return true;
        are_known &= trial >= HANGS;
        suspect = trial >= HANGS ? trial : suspect;
    }
    if (are_known)
        *player = (int)(suspect - HANGS);
    return are_known;
}

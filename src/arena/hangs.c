#include "arena/hangs.h"

#include "arena/details.h"

#include <stdatomic.h>
#include <sys/mman.h>

/* How a trial has gone. From HANGS on, it is that plus the index of the player that hung. */
enum { UNKNOWN, CLAIMED, PASSED, HANGS };

enum { MOST_PAIRINGS = 1 << 24 }; /* more could never be played */

static uint64_t games_each(const struct hangs *hangs)
{
    return hangs->work->schedule->games / hangs->work->schedule->pairings;
}

static size_t size_of_trials(const struct hangs *hangs)
{
    return (size_t)hangs->work->schedule->pairings * sizeof *hangs->trials;
}

struct hangs hangs_open(const struct work *work)
{
    struct hangs hangs = {work};
    if (work->schedule->plan->entrants && !work->is_one_game &&
        games_each(&hangs) > HANGING_GAMES && work->schedule->pairings <= MOST_PAIRINGS)
        hangs.trials = allocate_shared(size_of_trials(&hangs));
    return hangs;
}

void hangs_close(struct hangs *hangs)
{
    if (hangs->trials)
        munmap((void *)hangs->trials, size_of_trials(hangs));
}

bool hangs_run_trial(struct referee *referee)
{
    unsigned everybody = (1U << referee->game->seats) - 1;
    while (referee->mover != GG_NOBODY && details_movers(referee) != everybody)
        if (referee_step(referee) < 0)
            return referee->result.end != END_UNFINISHED;
    if (referee->mover != GG_NOBODY)
        referee_give_up(referee, GG_RESIGN);
    return true;
}

/* NULL for a game that is no trial. */
static _Atomic uint32_t *trial_of(const struct hangs *hangs, uint64_t number)
{
    uint64_t round = (number - 1) % games_each(hangs);
    return hangs->trials && round < HANGING_GAMES
               ? &hangs->trials[(number - 1) / games_each(hangs)][round]
               : NULL;
}

/* The first of the trials that decide whether this game is played, or 0 if none does. */
static uint64_t first_trial(const struct hangs *hangs, uint64_t number)
{
    return hangs->trials && !trial_of(hangs, number) ? number - (number - 1) % games_each(hangs)
                                                     : 0;
}

uint64_t hangs_claim_trial(struct hangs *hangs, uint64_t number)
{
    uint64_t first = first_trial(hangs, number);
    int player;
    if (hangs_judge(hangs, number, &player))
        return 0;
    for (uint64_t trial = first; trial < first + HANGING_GAMES; trial++) {
        uint32_t expected = UNKNOWN;
        if (work_skips(hangs->work, trial) &&
            atomic_compare_exchange_strong(trial_of(hangs, trial), &expected, CLAIMED))
            return trial;
    }
    return 0;
}

static uint32_t outcome_of(const struct hangs *hangs, const struct referee *referee)
{
    const struct result *result = &referee->result;
    if (result->end != END_FORFEIT || result->answer != GG_TIMEOUT ||
        (details_movers(referee) >> result->quitter & 1))
        return PASSED;
    return HANGS +
           (uint32_t)(referee->deal.players[result->quitter] - hangs->work->lineup->players);
}

void hangs_note(struct hangs *hangs, uint64_t number, const struct referee *referee)
{
    _Atomic uint32_t *trial = trial_of(hangs, number);
    if (trial)
        *trial = referee ? outcome_of(hangs, referee) : PASSED;
}

bool hangs_judge(const struct hangs *hangs, uint64_t number, int *player)
{
    uint64_t first = first_trial(hangs, number);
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

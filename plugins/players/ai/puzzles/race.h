/* Finds out exactly how many moves a seat needs to force a win, up to a limit. */
#ifndef AI_RACE_H
#define AI_RACE_H

#include "../search/plies.h"

enum { NO_WIN = -1, RACE_CACHE_SIZE = 1 << 17 };

struct race {
    /* The position is the state at ply 0. Once their work is used up, answers mean nothing. */
    struct plies plies;
    /* Whether a win counts that comes with the other seat's reply to the last move. */
    bool counts_replies;
    gg_pulse *goes_on; /* or NULL; once it is false, the work is used up */
    /* The rest is private. */
    unsigned visits;
    const struct gg_sieve *sieve; /* or NULL */
    gg_move favourites[MOST_PLIES + 1];
    struct race_entry {
        uint64_t key;
        int8_t too_few, enough; /* moves */
    } cache[RACE_CACHE_SIZE];
};

/* For a game of two seats without secrets. NULL if out of memory. */
struct race *race_open(const struct gg_table *table);
void race_close(struct race *race);

static inline bool race_is_exhausted(const struct race *race)
{
    return race->plies.work <= 0;
}

/* The fewest moves in which the goal's seat can force a win; NO_WIN if the goal allows too few. */
int race_length(struct race *race, int mover, struct gg_goal goal);

/* Whether the goal can be forced after this move. */
bool race_is_won_after(struct race *race, int mover, gg_move move, struct gg_goal goal);

#endif

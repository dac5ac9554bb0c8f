/* What one game depends on: who plays it, and where its chance comes from. */
#ifndef REFEREE_DEAL_H
#define REFEREE_DEAL_H

#include "base/problems.h"
#include "base/siphash.h"
#include "referee/player.h"

#include <stdbool.h>

struct deal {
    uint64_t seed;   /* of the run */
    uint64_t number; /* of the game, from 1 */
    int first;
    const struct player *players[GG_MAX_SEATS]; /* NULL where the caller makes the moves */
    uint64_t set; /* unless 0, the number that the game's dice come from in place of its own */
};

/* Each seed is SipHash-2-4 of one byte that names its purpose, keyed by the run's seed and the
   game's number. That is one-way, so a player cannot get from its own seed to the game's. Records
   rely on it: it must never change. */
enum purpose {
    SEED_GAME = 0,    /* the game's own dice */
    SEED_OPENER = 1,  /* who moves first */
    SEED_KEY = 2,     /* a player's key; the number is its place, or an entrant's name hashed */
    SEED_OPENING = 3, /* random opening moves; the number counts the openings */
    SEED_HOSTED = 4,  /* stands in for the run's seed in one game, whose record guests get */
    SEED_PAIRING = 5, /* among entrants, a pairing's run; the number is a hash of its names */
    SEED_PUZZLE = 6,  /* the search for a puzzle; the number counts the searches */
    SEED_SEAT = 16    /* plus the seat */
};

static inline uint64_t seed_derive(uint64_t run_seed, uint64_t number, int purpose)
{
    return siphash_byte(run_seed, number, (uint8_t)purpose);
}

static inline uint64_t deal_dice_number(const struct deal *deal)
{
    return deal->set ? deal->set : deal->number;
}

/* False, with an error, if the operating system has none to give. */
bool seed_from_system(uint64_t *seed, struct problems *problems);

#endif

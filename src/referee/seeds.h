/*
 * Where all chance comes from. Each seed is SipHash-2-4 of one byte that names its purpose, keyed
 * by the run's seed and the game's number. That is one-way, so a player cannot get from its own
 * seed to the game's. Records rely on it: it must never change.
 */
#ifndef REFEREE_SEEDS_H
#define REFEREE_SEEDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum purpose {
    SEED_GAME = 0,   /* the game's own dice */
    SEED_OPENER = 1, /* who moves first */
    SEED_KEY = 2,    /* a player's key; the number is the player's place in the line-up */
    SEED_SEAT = 16   /* plus the seat */
};

uint64_t seed_derive(uint64_t run_seed, uint64_t number, int purpose);

uint64_t siphash(uint64_t key0, uint64_t key1, const void *data, size_t size);

/* False, and reported, if the operating system has none to give. */
bool seed_from_system(uint64_t *seed);

#endif

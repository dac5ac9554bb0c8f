/* Hashes for the searches. The seed is mixed first, or a position that starts with its mover could
   cancel the mover in the seed. */
#ifndef AI_HASHING_H
#define AI_HASHING_H

#include "gridgames.h"

static inline uint64_t hash_words(const uint64_t *words, size_t count, uint64_t seed)
{
    uint64_t hash = gg_random(&seed);
    for (size_t i = 0; i < count; i++)
        hash = gg_random(&(uint64_t){hash ^ words[i]});
    return hash;
}

/* FNV-1a, for a block that is not padded to whole words. */
static inline uint64_t hash_bytes(const void *block, size_t size, uint64_t seed)
{
    const unsigned char *bytes = block;
    uint64_t hash = gg_random(&seed);
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001b3);
    return hash;
}

enum { MOVE_SLOT_BITS = 12, MOVE_SLOTS = 1 << MOVE_SLOT_BITS };

/* A move's place in a table of MOVE_SLOTS. Rarely, two moves share one. */
static inline uint16_t move_slot(gg_move move)
{
    return (uint16_t)((uint32_t)move * 2654435761U >> (32 - MOVE_SLOT_BITS));
}

#endif

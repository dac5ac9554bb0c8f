/* Remembers what the search has found, since many orders of moves lead to one position. */
#ifndef FIVE_CACHE_H
#define FIVE_CACHE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DEPTH_GRAIN = 4 };

enum bound { BOUND_LOWER = 1, BOUND_UPPER = 2, BOUND_EXACT = BOUND_LOWER | BOUND_UPPER };

struct entry {
    uint64_t key;
    int16_t score;
    int16_t estimate; /* without a search */
    uint16_t cell;    /* the best move, or 0 */
    uint8_t depth;    /* in DEPTH_GRAIN */
    uint8_t age : 4, bounds : 2, is_threatened : 1;
};

struct cache {
    size_t size;
    unsigned age; /* counts decisions, so that old entries give way */
    struct entry *entries;
};

/* For searches of about so many positions. False if out of memory. */
bool cache_init(struct cache *cache, int64_t positions);
void cache_free(struct cache *cache);
void cache_clear(struct cache *cache);

/* NULL if it is not there. */
const struct entry *cache_find(const struct cache *cache, uint64_t key);
void cache_store(struct cache *cache, struct entry entry);

#endif

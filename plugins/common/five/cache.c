#include "cache.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKET = 4, FEWEST_ENTRIES = 1 << 8, MOST_ENTRIES = 1 << 20, AGES = 16 };

/* When an entry must be replaced, each decision since it was stored takes this off its depth. */
enum { DEPTH_AN_AGE = 64 / DEPTH_GRAIN };

bool cache_init(struct cache *cache, int64_t positions)
{
    size_t size = FEWEST_ENTRIES;
    while (size < MOST_ENTRIES && (int64_t)size < 4 * positions)
        size *= 2;
    *cache = (struct cache){
        size, 0, aligned_alloc(BUCKET * sizeof(struct entry), size * sizeof(struct entry))};
    return cache->entries != NULL;
}

void cache_free(struct cache *cache)
{
    free(cache->entries);
}

void cache_clear(struct cache *cache)
{
    memset(cache->entries, 0, cache->size * sizeof *cache->entries);
    cache->age = 0;
}

static struct entry *bucket_of(const struct cache *cache, uint64_t key)
{
    return &cache->entries[key & (cache->size - BUCKET)];
}

const struct entry *cache_find(const struct cache *cache, uint64_t key)
{
    const struct entry *bucket = bucket_of(cache, key);
    for (int i = 0; i < BUCKET; i++)
        if (bucket[i].key == key)
            return &bucket[i];
    return NULL;
}

static int usefulness(const struct cache *cache, const struct entry *entry)
{
    if (entry->key == 0)
        return INT16_MIN;
    return entry->depth - DEPTH_AN_AGE * (int)((cache->age - entry->age) % AGES);
}

void cache_store(struct cache *cache, struct entry entry)
{
    struct entry *bucket = bucket_of(cache, entry.key);
    struct entry *place = bucket;
    for (int i = 1; i < BUCKET && place->key != entry.key; i++)
        if (bucket[i].key == entry.key || usefulness(cache, &bucket[i]) < usefulness(cache, place))
            place = &bucket[i];
    *place = entry;
    place->age = cache->age % AGES;
}

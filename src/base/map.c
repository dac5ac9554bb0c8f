#include "base/map.h"

#include "base/memory.h"
#include "gridgames.h"

#include <stdlib.h>
#include <string.h>

static struct map_key *entry_at(const struct map *map, size_t index)
{
    return (void *)((char *)map->entries + index * map->entry_size);
}

/* The key's slot, or the vacant one where it belongs. */
static uint32_t *find_slot(const struct map *map, struct map_key key)
{
    uint64_t hash = gg_random(&(uint64_t){key.high}) + key.low;
    for (size_t at = (size_t)gg_random(&hash);; at++) {
        uint32_t *slot = &map->slots[at & (map->slot_count - 1)];
        if (!*slot || memcmp(entry_at(map, *slot - 1), &key, sizeof key) == 0)
            return slot;
    }
}

void *map_find(const struct map *map, struct map_key key)
{
    uint32_t slot = map->count > 0 ? *find_slot(map, key) : 0;
    return slot ? entry_at(map, slot - 1) : NULL;
}

static void add_slots(struct map *map)
{
    free(map->slots);
    map->slot_count = map->slot_count ? 2 * map->slot_count : 64;
    map->slots =
        must(map->count < UINT32_MAX / 2 ? calloc(map->slot_count, sizeof(uint32_t)) : NULL);
    for (size_t i = 0; i < map->count; i++)
        *find_slot(map, *entry_at(map, i)) = (uint32_t)i + 1;
}

void *map_add(struct map *map, struct map_key key, size_t entry_size)
{
    map->entry_size = entry_size;
    if (2 * map->count >= map->slot_count)
        add_slots(map);
    uint32_t *slot = find_slot(map, key);
    if (!*slot) {
        map->entries = reserve(map->entries, &map->capacity, map->count + 1, entry_size);
        *(struct map_key *)memset(entry_at(map, map->count), 0, entry_size) = key;
        *slot = (uint32_t)++map->count;
    }
    return entry_at(map, *slot - 1);
}

bool map_add_key(struct map *map, struct map_key key)
{
    size_t before = map->count;
    map_add(map, key, sizeof key);
    return map->count > before;
}

void map_remove(struct map *map, void *entry)
{
    size_t mask = map->slot_count - 1;
    uint32_t *slot = find_slot(map, *(struct map_key *)entry);
    const struct map_key *last = entry_at(map, --map->count);
    *find_slot(map, *last) = *slot;
    *slot = 0;
    memmove(entry, last, map->entry_size);
    /* Keys in the following slots may have been pushed past the one that is now vacant, so they are
       placed again. */
    for (size_t at = (size_t)(slot - map->slots) + 1; map->slots[at & mask]; at++) {
        uint32_t moved = map->slots[at & mask];
        map->slots[at & mask] = 0;
        *find_slot(map, *entry_at(map, moved - 1)) = moved;
    }
}

void map_free(struct map *map)
{
    free(map->entries);
    free(map->slots);
    *map = (struct map){0};
}

/* A hash table whose entries lie in one array, in the order in which they were added. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct map_key {
    uint64_t high, low;
};

/* Start one zeroed. Its entries are structs of one type, whose first field is a struct map_key. */
struct map {
    void *entries;
    size_t count;
    /* The rest is private. */
    size_t capacity, entry_size;
    uint32_t *slots; /* an entry's index plus 1, or 0 */
    size_t slot_count;
};

/* The entry with this key, or NULL. Entries move when another is added. */
void *map_find(const struct map *map, struct map_key key);

/* The same, but an entry that is missing is added, zeroed but for its key. */
void *map_add(struct map *map, struct map_key key, size_t entry_size);

/* For a map that is a set, whose entries are bare keys: adds the key. False if it was there. */
bool map_add_key(struct map *map, struct map_key key);

/* Removes an entry. The last entry is moved into its place. */
void map_remove(struct map *map, void *entry);

void map_free(struct map *map);

#endif

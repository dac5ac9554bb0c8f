/* Allocation that never returns NULL: out of memory, the host says so and exits. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Passes on what an allocating library call returned, unless that is NULL. */
void *must(void *allocated);

void *allocate(size_t count, size_t size); /* zeroed */
void *allocate_shared(size_t size);        /* the same, and shared through fork(); for munmap() */
char *duplicate(const char *text);

/* Makes room for `count` items in an array that has room for `*capacity`. */
void *reserve(void *items, size_t *capacity, size_t count, size_t size);

/* Owns many blocks that all live equally long. Start one zeroed. */
struct pool {
    void **blocks;
    size_t count, capacity;
};

/* Hands an allocated block over to the pool, and returns it. */
void *pool_keep(struct pool *pool, void *block);
void *pool_allocate(struct pool *pool, size_t count, size_t size);
char *pool_copy(struct pool *pool, const char *text, size_t length);
char *pool_duplicate(struct pool *pool, const char *text);
void pool_free(struct pool *pool);

#endif

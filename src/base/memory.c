#include "base/memory.h"

#include "base/i18n.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

void *must(void *allocated)
{
    if (!allocated) {
        fprintf(stderr, "%s: %s\n", PACKAGE, _("out of memory"));
        exit(EXIT_FAILURE);
    }
    return allocated;
}

void *allocate_shared(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return must(memory == MAP_FAILED ? NULL : memory);
}

void *allocate(size_t count, size_t size)
{
    return must(calloc(count ? count : 1, size ? size : 1));
}

char *duplicate(const char *text)
{
    return must(strdup(text));
}

void *reserve(void *items, size_t *capacity, size_t count, size_t size)
{
    if (items && count <= *capacity)
        return items;
    if (count > SIZE_MAX / 4 / size)
        return must(NULL);
    *capacity = 2 * count + 8;
    return must(realloc(items, *capacity * size));
}

void *pool_keep(struct pool *pool, void *block)
{
    pool->blocks = reserve(pool->blocks, &pool->capacity, pool->count + 1, sizeof *pool->blocks);
    return pool->blocks[pool->count++] = block;
}

void *pool_allocate(struct pool *pool, size_t count, size_t size)
{
    return pool_keep(pool, allocate(count, size));
}

char *pool_copy(struct pool *pool, const char *text, size_t length)
{
    return pool_keep(pool, must(strndup(text, length)));
}

char *pool_duplicate(struct pool *pool, const char *text)
{
    return pool_keep(pool, duplicate(text));
}

void pool_free(struct pool *pool)
{
    for (size_t i = 0; i < pool->count; i++)
        free(pool->blocks[i]);
    free(pool->blocks);
    *pool = (struct pool){0};
}

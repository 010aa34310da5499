#include "game/core/pool.h"

#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 8192 };

struct pool_block {
    struct pool_block *older;
    size_t size;
    char bytes[];
};

void *pool_allocate(struct pool *pool, size_t count, size_t size)
{
    const size_t needed = (count * size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    if (pool->newest == NULL || needed > pool->newest->size - pool->used) {
        const size_t room = needed > BLOCK_SIZE ? needed : BLOCK_SIZE;
        struct pool_block *block = memory_allocate(1, sizeof *block + room);
        block->older = pool->newest;
        block->size = room;
        *pool = (struct pool){block, 0};
    }
    pool->used += needed;
    return pool->newest->bytes + pool->used - needed;
}

void *pool_copy(struct pool *pool, const void *source, size_t count, size_t size)
{
    void *copy = pool_allocate(pool, count, size);
    return count == 0 ? copy : memcpy(copy, source, count * size);
}

const char *pool_copy_text(struct pool *pool, const char *text, size_t length)
{
    return length == 0 ? "" : memcpy(pool_allocate(pool, length + 1, 1), text, length);
}

void pool_free(struct pool *pool)
{
    while (pool->newest != NULL) {
        struct pool_block *block = pool->newest;
        pool->newest = block->older;
        free(block);
    }
    pool->used = 0;
}

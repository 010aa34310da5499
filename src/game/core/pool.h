/* Many small things with one owner, packed side by side and freed together. */
#ifndef GAME_CORE_POOL_H
#define GAME_CORE_POOL_H

#include <stddef.h>

/* `{0}` is empty and ready. */
struct pool {
    struct pool_block *newest;
    size_t used; /* of that block */
};

/* Zeroed room for `count` items, aligned as a pointer is. It never moves. */
void *pool_allocate(struct pool *pool, size_t count, size_t size);

/* The same, filled from `source`. */
void *pool_copy(struct pool *pool, const void *source, size_t count, size_t size);

/* A terminated copy of `length` bytes. */
const char *pool_copy_text(struct pool *pool, const char *text, size_t length);

/* Releases all of it. */
void pool_free(struct pool *pool);

#endif

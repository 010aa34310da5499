#include "game/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

static void *checked(void *block)
{
    if (block == NULL) {
        abort();
    }
    return block;
}

/* Never 0, so that NULL from the allocator always means failure. */
static size_t bytes_for(size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size) {
        abort();
    }
    return count * size == 0 ? 1 : count * size;
}

void *memory_allocate(size_t count, size_t size)
{
    return checked(calloc(1, bytes_for(count, size)));
}

void *memory_copy(const void *source, size_t count, size_t size)
{
    void *copy = checked(malloc(bytes_for(count, size)));
    if (count != 0) {
        memcpy(copy, source, count * size);
    }
    return copy;
}

char *memory_copy_text(const char *text)
{
    return memory_copy(text, strlen(text) + 1, 1);
}

void *memory_reserve(void *array, size_t *capacity, size_t needed, size_t size)
{
    if (needed <= *capacity) {
        return array;
    }
    const size_t doubled = *capacity == 0 ? FIRST_CAPACITY : bytes_for(*capacity, 2);
    *capacity = doubled > needed ? doubled : needed;
    return checked(realloc(array, bytes_for(*capacity, size)));
}

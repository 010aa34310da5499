/*
 * Allocation that cannot fail. Every input has a limit, so running out of memory is not something
 * a file can cause, and it ends the process with abort(). Release with free().
 */
#ifndef GAME_MEMORY_H
#define GAME_MEMORY_H

#include <stddef.h>

/* The number of elements in an array. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Returns `count` zeroed elements of `size` bytes. */
void *memory_allocate(size_t count, size_t size);

/* Returns a copy of `count` elements of `size` bytes. */
void *memory_copy(const void *source, size_t count, size_t size);

/* Returns a copy of a string. */
char *memory_copy_text(const char *text);

/* Returns `array` with room for `needed` elements, doubling `*capacity` as far as that takes. */
void *memory_reserve(void *array, size_t *capacity, size_t needed, size_t size);

#endif

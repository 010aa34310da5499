/* The translations that the build makes from the .po files. */
#ifndef TEXT_CATALOG_H
#define TEXT_CATALOG_H

#include <stddef.h>

/*
 * Each entry is its key, then its forms, all terminated, then one more terminator. A key is the
 * English, after its context and CATALOG_CONTEXT_END if it has one. An empty key ends the catalog.
 * One array without pointers costs nothing at start-up, and is not even paged in for English.
 */
extern const char catalog_ru[];

#define CATALOG_CONTEXT_END "\004"

#endif

/*
 * A level's fingerprint is a hash of what affects play. It is made of names and values, never of a
 * place in a table, and leaves out what is at its default: so a new key or kind changes none.
 */
#ifndef GAME_CORE_FINGERPRINT_H
#define GAME_CORE_FINGERPRINT_H

#include "game/field.h"

/* Folds a string into a running hash, as random_mix does a number. */
uint64_t fingerprint_text(uint64_t hash, const char *text);

/*
 * Folds in the fields that differ from `defaults`, in any order of the table. It skips those that
 * are cosmetic, and spans: their spelling is free, so the caller folds in what it read from them.
 */
uint64_t fingerprint_fields(uint64_t hash, const struct field *fields, const void *source,
                            const void *defaults);

/* What that folds in, for one who needs it more than once. */
uint64_t fingerprint_sum(const struct field *fields, const void *source, const void *defaults);

#endif

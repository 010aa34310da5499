/*
 * A table of fields maps a section's keys onto a struct, so that one declaration reads, checks,
 * writes and lists them. A table ends with `{0}`.
 *
 *     static const struct field hero_fields[] = {
 *         {"health", FIELD(FIELD_NUMBER, struct hero, health), .low = 1, .high = 99},
 *         {"mood", FIELD(FIELD_CHOICE, struct hero, mood), .choices = mood_names},
 *         {0},
 *     };
 */
#ifndef GAME_FIELD_H
#define GAME_FIELD_H

#include "game/ini.h"

enum { FIELD_LIMIT = 128 }; /* the most fields in a table */

enum field_type {
    FIELD_NUMBER, /* int16_t, int32_t, uint32_t or int64_t, from `low` to `high` */
    FIELD_BITS,   /* uint64_t or struct random, in hexadecimal */
    FIELD_BOOL,   /* bool: yes or no, on or off, true or false, 1 or 0 */
    FIELD_CHANCE, /* int32_t, in millionths */
    FIELD_CHOICE, /* an enum or int32_t: the place of one of `choices` */
    FIELD_FLAGS,  /* uint32_t or uint64_t: a bit for each of `choices` in a list, or `none` */
    FIELD_TEXT,   /* an array of char */
    FIELD_POINT,  /* struct point, as `x, y`, each from `low` to `high` */
    FIELD_SPAN,   /* struct ini_span, for the caller to read on; it points into the file */
};

struct field {
    const char *key;
    enum field_type type;
    size_t offset;
    size_t size;
    int64_t low;
    int64_t high;
    const char *const *choices; /* ends with NULL */
    bool required;
    bool cosmetic; /* it has no effect on play, so it is no part of a level's fingerprint */
    /* For a span that lists ids: the family of sections that they are of. See game_section. */
    const char *ids;
    bool terms; /* each item of that list starts with a word that is no id: `summon rat` */
    /* Or, for triggers: an id stands alone, or follows one of these words. Ends with NULL. */
    const char *const *leads;
};

/* The type, offset and size of a field. */
#define FIELD(type, owner, member) type, offsetof(owner, member), sizeof(((owner *)0)->member)

/*
 * Reads a section into `target`, leaving alone what it does not mention. An unknown or repeated
 * key is an error. A NULL section is an empty one.
 */
bool fields_read(const struct ini_section *section, const struct field *fields, void *target,
                 struct game_error *error);

/* Writes a line for each field of `source`; with `defaults`, only for those that differ from it. */
void fields_write(struct buffer *out, const struct field *fields, const void *source,
                  const void *defaults);

#endif

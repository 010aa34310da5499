/* What one run leaves to the next: named numbers, whose meaning is the game's own. */
#ifndef GAME_PROFILE_H
#define GAME_PROFILE_H

#include "game/ini.h"

enum { PROFILE_NAME_SIZE = 96, PROFILE_ENTRY_LIMIT = 4096 };

struct profile_entry {
    char name[PROFILE_NAME_SIZE]; /* fit for a key: lower case, no `=` or `:` */
    int32_t value;
};

/* Sorted by name. `{0}` is a fresh profile. */
struct profile {
    struct profile_entry *entries;
    size_t count;
    size_t capacity;
};

/* The value of a name, 0 when it has none. A NULL profile is a fresh one. */
int32_t profile_get(const struct profile *profile, const char *name);

/* Sets a value. A full profile takes no new names. */
void profile_set(struct profile *profile, const char *name, int32_t value);

/* An independent copy. Takes NULL. */
struct profile profile_copy(const struct profile *profile);

/* Releases the entries and leaves a fresh profile. */
void profile_free(struct profile *profile);

/* Writes a line for each entry. */
void profile_write(const struct profile *profile, struct buffer *out);

/* Reads those lines into a fresh profile, which stays fresh on an error. Takes a NULL section. */
bool profile_read(const struct ini_section *section, struct profile *profile,
                  struct game_error *error);

#endif

#include "game/profile.h"

#include "game/memory.h"
#include "game/utf8.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Whether a name is there; either way `place` is where it belongs. */
static bool find(const struct profile *profile, const char *name, size_t *place)
{
    size_t low = 0;
    size_t high = profile->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(profile->entries[middle].name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    *place = low;
    return low < profile->count && strcmp(profile->entries[low].name, name) == 0;
}

int32_t profile_get(const struct profile *profile, const char *name)
{
    size_t place = 0;
    return profile != NULL && find(profile, name, &place) ? profile->entries[place].value : 0;
}

/* A name that could not be read back as a key would make the whole file unreadable. */
static bool is_fit(const char *name)
{
    const size_t length = strlen(name);
    return length > 0 && length < PROFILE_NAME_SIZE && strpbrk(name, "=:;#[\n") == NULL;
}

void profile_set(struct profile *profile, const char *name, int32_t value)
{
    size_t place = 0;
    if (!find(profile, name, &place)) {
        if (profile->count == PROFILE_ENTRY_LIMIT || !is_fit(name)) {
            return;
        }
        profile->entries = memory_reserve(profile->entries, &profile->capacity, profile->count + 1,
                                          sizeof *profile->entries);
        struct profile_entry *entry = &profile->entries[place];
        memmove(entry + 1, entry, (profile->count++ - place) * sizeof *entry);
        *entry = (struct profile_entry){0};
        utf8_copy(entry->name, sizeof entry->name, name);
    }
    profile->entries[place].value = value;
}

struct profile profile_copy(const struct profile *profile)
{
    if (profile == NULL || profile->count == 0) {
        return (struct profile){0};
    }
    void *entries = memory_copy(profile->entries, profile->count, sizeof *profile->entries);
    return (struct profile){entries, profile->count, profile->count};
}

void profile_free(struct profile *profile)
{
    free(profile->entries);
    *profile = (struct profile){0};
}

void profile_write(const struct profile *profile, struct buffer *out)
{
    for (size_t i = 0; i < profile->count; i++) {
        const struct profile_entry *entry = &profile->entries[i];
        buffer_format(out, "%s = %" PRId32 "\n", entry->name, entry->value);
    }
}

static bool read_entry(struct ini_span line, struct profile *profile, struct game_error *error)
{
    struct ini_pair pair;
    if (!ini_split_pair(line, &pair, error)) {
        return false;
    }
    char name[PROFILE_NAME_SIZE] = "";
    if (pair.key.length < sizeof name) {
        memcpy(name, pair.key.text, pair.key.length);
    }
    int64_t value = 0;
    if (!ini_integer(pair.value, name, INT32_MIN, INT32_MAX, &value, error)) {
        return false;
    }
    const size_t count = profile->count;
    profile_set(profile, name, (int32_t)value);
    if (profile->count == count) {
        return game_fail(error, line.at, "the key '%.*s' is repeated, malformed or one too many",
                         INI_SPAN(pair.key));
    }
    return true;
}

bool profile_read(const struct ini_section *section, struct profile *profile,
                  struct game_error *error)
{
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        if (!ini_is_comment(section->lines[i]) && !read_entry(section->lines[i], profile, error)) {
            profile_free(profile);
            return false;
        }
    }
    return true;
}

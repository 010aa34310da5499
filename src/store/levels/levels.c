/* Finds a level by its name. */
#include "store/levels/levels_private.h"

#include "game/core/overlay.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "store/disk/file.h"
#include "store/levels/builtin.h"
#include "store/levels/share.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KIBIBYTE = 1024, ROOM_BESIDE_GRIDS = 64 * KIBIBYTE, ROOM_PER_CELL = 2 };

static int32_t confined_side; /* 0 unless this process serves a stranger */

void levels_confine(int32_t largest_side)
{
    confined_side = largest_side;
}

bool levels_admit_size(size_t size, struct game_error *error)
{
    const size_t side = (size_t)confined_side;
    const size_t limit = ROOM_BESIDE_GRIDS + ROOM_PER_CELL * side * side;
    return side == 0 || size <= limit ||
           game_fail(error, (struct game_position){0},
                     "this level is larger than the limit on this host, %zu KiB", limit / KIBIBYTE);
}

/* Takes the level, and gives it back if it is not too large. */
static struct level *admit(struct level *level, struct game_error *error)
{
    if (level == NULL || confined_side == 0 || level_info(level)->side <= confined_side) {
        return level;
    }
    game_fail(error, (struct game_position){0},
              "this field has a side of %d cells, and the limit on this host is %d",
              level_info(level)->side, confined_side);
    level_release(level);
    return NULL;
}

struct game_source *levels_over_content(const struct game_rules *rules,
                                        const struct game_source *own, size_t *count)
{
    const size_t own_count = *count;
    struct game_source *sources = NULL;
    size_t capacity = 0;
    *count = 0;
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        if (builtin_is_content(file, rules)) {
            sources = memory_reserve(sources, &capacity, *count + 1, sizeof *sources);
            sources[(*count)++] = builtin_source(file);
        }
    }
    sources = memory_reserve(sources, &capacity, *count + own_count, sizeof *sources);
    memcpy(sources + *count, own, own_count * sizeof *own);
    *count += own_count;
    return sources;
}

static struct level *parse_over_content(const struct game_rules *rules, const char *id,
                                        const struct game_source *own, size_t count,
                                        struct game_error *error)
{
    struct game_source *sources = levels_over_content(rules, own, &count);
    struct level *level = level_parse(rules, id, sources, count, error);
    free(sources);
    return admit(level, error);
}

static bool survives_saving(const struct buffer *text)
{
    struct game_error ignored;
    struct buffer decoded = {0};
    const bool survives = text->length < LEVEL_ID_SIZE && strpbrk(text->bytes, "\n\"") == NULL &&
                          ini_decode(NULL, text->bytes, text->length, &decoded, &ignored) &&
                          strncmp(buffer_text(&decoded), text->bytes, text->length) == 0;
    buffer_free(&decoded);
    return survives;
}

void levels_make_id(const char *prefix, const char *name, char id[LEVEL_ID_SIZE])
{
    struct buffer whole = {0};
    buffer_format(&whole, "%s%s", prefix, name);
    if (survives_saving(&whole)) {
        snprintf(id, LEVEL_ID_SIZE, "%s", whole.bytes);
    } else {
        uint64_t hash = 0;
        for (size_t i = 0; i < whole.length; i++) {
            hash = random_mix(hash, (uint8_t)whole.bytes[i]);
        }
        snprintf(id, LEVEL_ID_SIZE, LEVELS_MADE "%016" PRIx64, hash);
    }
    buffer_free(&whole);
}

struct level *levels_from_text(const struct game_rules *rules, const char *name, const char *text,
                               struct game_error *error)
{
    char id[LEVEL_ID_SIZE];
    levels_make_id(LEVELS_MADE, name, id);
    return levels_parse(rules, id, &(struct game_source){name, text, strlen(text)}, error);
}

/* The built-in level of this id, or NULL; `nearest` gets the id most like it. */
static const struct builtin_file *find_builtin(const struct game_rules *rules, const char *name,
                                               char nearest[BUILTIN_PATH_SIZE])
{
    int32_t least = INT32_MAX;
    char id[BUILTIN_PATH_SIZE];
    for (const struct builtin_file *file = builtin_files; file->text != NULL; file++) {
        if (!builtin_is_level(file, rules, id)) {
            continue;
        }
        if (strcmp(id, name) == 0) {
            return file;
        }
        const int32_t distance = ini_distance(ini_span_of(name), id);
        if (distance < least) {
            least = distance;
            memcpy(nearest, id, sizeof id);
        }
    }
    return NULL;
}

/* Finds the built-in level that a file starts from. `*base` is NULL when it names none. */
static bool find_base(const struct game_rules *rules, const struct game_source *source,
                      const struct builtin_file **base, struct game_error *error)
{
    struct ini *ini = ini_parse(source->file, source->bytes, source->size, error);
    if (ini == NULL) {
        return false;
    }
    const struct ini_span span = overlay_base(rules->sections, ini);
    struct buffer name = {0};
    char nearest[BUILTIN_PATH_SIZE] = "";
    for (size_t i = 0; i < span.length; i++) {
        buffer_add_char(&name, span_lower(span.text[i]));
    }
    *base = span.length > 0 ? find_builtin(rules, name.bytes, nearest) : NULL;
    const bool ok =
        span.length == 0 || *base != NULL ||
        game_fail(error, span.at, "a base is a built-in level; the nearest is '%s'", nearest);
    buffer_free(&name);
    ini_free(ini);
    return ok;
}

struct level *levels_parse(const struct game_rules *rules, const char *id,
                           const struct game_source *source, struct game_error *error)
{
    const struct builtin_file *base = NULL;
    if (overlay_takes_base(rules->sections) && !find_base(rules, source, &base, error)) {
        return NULL;
    }
    if (base == NULL) {
        return parse_over_content(rules, id, source, 1, error);
    }
    const struct game_source own[] = {builtin_source(base), *source};
    return parse_over_content(rules, id, own, COUNT_OF(own), error);
}

struct level *levels_parse_content(const struct game_rules *rules, const struct game_source *source,
                                   struct game_error *error)
{
    char nearest[BUILTIN_PATH_SIZE];
    const struct builtin_file *file = find_builtin(rules, rules->default_level, nearest);
    const struct game_source own[] = {file == NULL ? *source : builtin_source(file), *source};
    return parse_over_content(rules, rules->default_level, own, COUNT_OF(own), error);
}

const char *levels_after(const char *name, const char *prefix)
{
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : NULL;
}

const char *levels_bare_name(const char *name)
{
    const char *bare = levels_after(name, LEVELS_USER);
    return bare != NULL ? bare : name;
}

bool levels_is_file_or_code(const char *name)
{
    return share_is_code(name) || (confined_side == 0 && (file_exists(name) || name[0] == '/' ||
                                                          strchr(name, '.') != NULL));
}

static struct level *load_own(const struct store *store, const struct game_rules *rules,
                              const char *name, const char *nearest, struct game_error *error)
{
    const char *bare = levels_bare_name(name);
    struct buffer path = {0};
    struct level *level = NULL;
    if (levels_find_user(store, rules, bare, &path)) {
        char id[LEVEL_ID_SIZE];
        levels_make_id(LEVELS_USER, bare, id);
        level = levels_read(rules, id, path.bytes, error);
    } else if (levels_is_file_or_code(name)) {
        level = levels_read(rules, NULL, name, error);
    } else {
        game_fail(error, (struct game_position){name, 0, 0},
                  "there is no such level or file; the nearest built-in level is '%s'", nearest);
        error->fault = GAME_FAULT_MISSING;
    }
    buffer_free(&path);
    return level;
}

struct level *levels_load(const struct store *store, const struct game_rules *rules,
                          const char *name, struct game_error *error)
{
    name = name == NULL ? rules->default_level : name;
    char nearest[BUILTIN_PATH_SIZE] = "";
    const struct builtin_file *file = find_builtin(rules, name, nearest);
    if (file == NULL) {
        return load_own(store, rules, name, nearest, error);
    }
    const struct game_source source = builtin_source(file);
    return levels_parse(rules, name, &source, error);
}

struct level *levels_reload(const struct store *store, struct level *level,
                            struct game_error *error)
{
    const char *id = level_id(level);
    if (levels_after(id, LEVELS_MADE) != NULL) {
        return level_retain(level);
    }
    return levels_load(store, level_rules(level), id, error);
}

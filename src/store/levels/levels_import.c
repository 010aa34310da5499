/* Levels from files: our own, and the maps of other programs. */
#include "store/levels/levels_private.h"

#include "store/disk/file.h"

#include <string.h>

#define MAP_SUFFIX ".map"

struct level *levels_convert(const struct game_rules *rules, const char *id,
                             const struct game_import *import, struct game_error *error)
{
    if (rules->import == NULL) {
        game_fail(error, (struct game_position){import->map.file, 0, 0},
                  "%s cannot be played on a map", rules->name);
        return NULL;
    }
    struct buffer text = {0};
    struct level *level = NULL;
    if (rules->import(import, &text, error)) {
        const struct game_source source = file_source(import->map.file, &text);
        level = levels_parse(rules, id, &source, error);
    }
    buffer_free(&text);
    return level;
}

struct level *levels_read(const struct game_rules *rules, const char *id, const char *path,
                          struct game_error *error)
{
    struct buffer bytes = {0};
    struct level *level = NULL;
    if (file_read(path, &bytes, error)) {
        const struct game_import import = {.map = file_source(path, &bytes)};
        level = levels_is_map(&import.map) ? levels_convert(rules, id, &import, error)
                                           : levels_parse(rules, id, &import.map, error);
    }
    buffer_free(&bytes);
    return level;
}

bool levels_is_map(const struct game_source *source)
{
    static const char start[] = "type octile";
    return file_has_suffix(source->file, MAP_SUFFIX) ||
           (source->size >= strlen(start) && memcmp(source->bytes, start, strlen(start)) == 0);
}

/* The map that the first row names, whatever folder it claims to be in. */
static void name_map_of_rows(const struct game_source *scenario, struct buffer *path)
{
    const char *text = scenario->bytes;
    const char *end = strstr(text, MAP_SUFFIX);
    const char *start = end;
    while (start != NULL && start > text && strchr(" \t\r\n/\\", start[-1]) == NULL) {
        start--;
    }
    buffer_clear(path);
    buffer_add_bytes(path, scenario->file, (size_t)(file_name(scenario->file) - scenario->file));
    buffer_format(path, "%.*s" MAP_SUFFIX, (int)(start == NULL ? 0 : end - start),
                  start ? start : "");
}

/* Published scenarios are called NAME.scen, NAME.map.scen or NAME-even-1.scen. */
static const char *find_map(const struct game_source *scenario, struct buffer *path)
{
    name_map_of_rows(scenario, path);
    struct buffer namesake = {0};
    const char *dot = strrchr(file_name(scenario->file), '.');
    const size_t length = dot == NULL ? strlen(scenario->file) : (size_t)(dot - scenario->file);
    buffer_add_bytes(&namesake, scenario->file, length);
    buffer_add(&namesake, file_has_suffix(buffer_text(&namesake), MAP_SUFFIX) ? "" : MAP_SUFFIX);
    if (file_exists(namesake.bytes) || !file_exists(path->bytes)) {
        buffer_clear(path);
        buffer_add(path, namesake.bytes);
    }
    buffer_free(&namesake);
    return path->bytes;
}

struct level *levels_import(const struct game_rules *rules, const char *map, const char *scenario,
                            int32_t count, struct game_error *error)
{
    struct buffer rows = {0};
    struct buffer cells = {0};
    struct buffer beside = {0};
    struct level *level = NULL;
    if (file_read(scenario, &rows, error)) {
        struct game_import import = {.scenario = file_source(scenario, &rows), .count = count};
        map = map != NULL ? map : find_map(&import.scenario, &beside);
        if (file_read(map, &cells, error)) {
            char id[LEVEL_ID_SIZE];
            levels_make_id(LEVELS_MADE, file_name(scenario), id);
            import.map = file_source(map, &cells);
            level = levels_convert(rules, id, &import, error);
        }
    }
    buffer_free(&beside);
    buffer_free(&cells);
    buffer_free(&rows);
    return level;
}

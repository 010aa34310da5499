/* Levels from the maps and scenarios of other programs. */
#include "store/levels/levels_private.h"

#include "game/memory.h"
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

static bool is_of_kind(const struct game_source *source, const char *suffix, const char *start)
{
    return file_has_suffix(source->file, suffix) ||
           (source->size >= strlen(start) && memcmp(source->bytes, start, strlen(start)) == 0);
}

bool levels_is_map(const struct game_source *source)
{
    return is_of_kind(source, MAP_SUFFIX, "type octile");
}

bool levels_is_scenario(const struct game_source *source)
{
    return is_of_kind(source, ".scen", "version 1");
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
static void name_namesake(const struct game_source *scenario, struct buffer *path)
{
    const char *dot = strrchr(file_name(scenario->file), '.');
    const size_t length = dot == NULL ? strlen(scenario->file) : (size_t)(dot - scenario->file);
    buffer_clear(path);
    buffer_add_bytes(path, scenario->file, length);
    buffer_add(path, file_has_suffix(buffer_text(path), MAP_SUFFIX) ? "" : MAP_SUFFIX);
}

static bool find_map_beside(const struct game_source *scenario, struct buffer *path)
{
    name_namesake(scenario, path);
    if (!file_exists(path->bytes)) {
        name_map_of_rows(scenario, path);
    }
    return file_exists(path->bytes);
}

/* How sure it is that a map is the scenario's. One that merely lies beside it is in between. */
enum likeness { LIKENESS_NONE, LIKENESS_GIVEN, LIKENESS_BESIDE, LIKENESS_NAME, LIKENESS_PATH };

static enum likeness likeness_to(const char *wanted, const char *file)
{
    if (strcmp(file_name(file), file_name(wanted)) == 0) {
        return strcmp(file, wanted) == 0 ? LIKENESS_PATH : LIKENESS_NAME;
    }
    return file_has_suffix(file, MAP_SUFFIX) ? LIKENESS_GIVEN : LIKENESS_NONE;
}

const char *levels_choose_map(const struct game_source *scenario, const char *const *files,
                              size_t count)
{
    struct buffer wanted[2] = {0};
    enum likeness best = find_map_beside(scenario, &wanted[0]) ? LIKENESS_BESIDE : LIKENESS_NONE;
    name_namesake(scenario, &wanted[0]);
    name_map_of_rows(scenario, &wanted[1]);
    const char *chosen = NULL;
    bool is_before = true;
    for (size_t i = 0; i < count; i++) {
        is_before = is_before && strcmp(files[i], scenario->file) != 0;
        for (size_t k = 0; k < COUNT_OF(wanted); k++) {
            /* Among equals, the last before the scenario, or else the first after it. */
            const enum likeness likeness = likeness_to(wanted[k].bytes, files[i]);
            if (likeness > best || (likeness == best && chosen != NULL && is_before)) {
                best = likeness;
                chosen = files[i];
            }
        }
    }
    buffer_free(&wanted[0]);
    buffer_free(&wanted[1]);
    return chosen;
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
        if (map == NULL && find_map_beside(&import.scenario, &beside)) {
            map = beside.bytes;
        }
        if (map == NULL) {
            game_fail(error, (struct game_position){scenario, 0, 0},
                      "this scenario's map is not beside it; name the map too");
            error->fault = GAME_FAULT_MISSING;
        } else if (file_read(map, &cells, error)) {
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

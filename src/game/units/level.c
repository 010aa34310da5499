/* Reading a level. */
#include "game/units/level.h"

#include "game/core/fingerprint.h"
#include "game/memory.h"

#include <stdlib.h>

enum { CELL_LIMIT = UNITS_SIDE_LIMIT * UNITS_SIDE_LIMIT, CORRIDOR_LIMIT = 64, ORDER_LIMIT = 9999 };

/* The level, and the values that are read further by hand. */
struct keys {
    struct units_level level;
    struct ini_span side;
    struct ini_span units;
};

const char *const units_terrain_names[] = {"empty", "maze", "cave", NULL};

#define KEY(type, member) FIELD(type, struct keys, member)

static const struct field main_fields[] = {
    {"name", KEY(FIELD_TEXT, level.name), .cosmetic = true},
    {"description", KEY(FIELD_TEXT, level.description), .cosmetic = true},
    {"group", KEY(FIELD_TEXT, level.group), .cosmetic = true},
    {"order", KEY(FIELD_NUMBER, level.order), 0, ORDER_LIMIT, .cosmetic = true},
    {"side", KEY(FIELD_SPAN, side)},
    {"width", KEY(FIELD_NUMBER, level.width), 1, UNITS_SIDE_LIMIT},
    {"height", KEY(FIELD_NUMBER, level.height), 1, UNITS_SIDE_LIMIT},
    {"terrain", KEY(FIELD_CHOICE, level.terrain), .choices = units_terrain_names},
    {"corridor", KEY(FIELD_NUMBER, level.corridor), 1, CORRIDOR_LIMIT},
    {"loops", KEY(FIELD_CHANCE, level.loops)},
    {"rock", KEY(FIELD_CHANCE, level.rock)},
    {"units", KEY(FIELD_SPAN, units)},
    {"marks", KEY(FIELD_NUMBER, level.marks), 0, CELL_LIMIT},
    {"gather", KEY(FIELD_BOOL, level.gather)},
    {0},
};

const struct game_section units_sections[] = {
    {"units", main_fields}, {"board"}, {"crowd"}, {"puzzle", units_puzzle_fields}, {"course"}, {0},
};

static const struct units_level defaults = {
    .order = 100,
    .side = {5, 10},
    .corridor = 1,
    .loops = 10 * CHANCE_PERCENT,
    .rock = 44 * CHANCE_PERCENT,
    .units = {1, 5},
};

static const char *const sandbox_keys[] = {"units", "marks",  "gather",  "side",
                                           "width", "height", "terrain", "corridor",
                                           "loops", "rock",   NULL};
static const char *const *const generator_keys = &sandbox_keys[3];

bool units_read_number(struct ini_span *rest, const char *what, int32_t low, int32_t high,
                       int32_t *number, struct game_error *error)
{
    struct ini_span word;
    int64_t value = 0;
    if (!ini_next_word(rest, &word)) {
        return game_fail(error, rest->at, "a number is missing here: %s", what);
    }
    if (!ini_integer(word, what, low, high, &value, error)) {
        return false;
    }
    *number = (int32_t)value;
    return true;
}

bool units_read_cell(struct ini_span *rest, const struct grid *grid, struct point *cell,
                     struct game_error *error)
{
    return units_read_number(rest, "x", 0, grid->width - 1, &cell->x, error) &&
           units_read_number(rest, "y", 0, grid->height - 1, &cell->y, error);
}

bool units_read_end(struct ini_span rest, struct game_error *error)
{
    struct ini_span word;
    return !ini_next_word(&rest, &word) ||
           game_fail(error, word.at, "'%.*s' is one word too many", INI_SPAN(word));
}

bool units_level_forbid(const struct ini_section *section, const char *const *keys,
                        const char *other, struct game_error *error)
{
    for (; section != NULL && *keys != NULL; keys++) {
        const struct game_position at = ini_locate(section, *keys);
        if (at.line != section->at.line) {
            return game_fail(error, at, "'%s' has no effect in a level with [%s]", *keys, other);
        }
    }
    return true;
}

/* Reads `7` or `5 to 10`, if the key was given. */
static bool read_range(struct ini_span rest, const char *key, struct range allowed,
                       struct range *range, struct game_error *error)
{
    struct ini_span word;
    if (rest.text == NULL) {
        return true;
    }
    if (!units_read_number(&rest, key, allowed.low, allowed.high, &range->low, error)) {
        return false;
    }
    range->high = range->low;
    if (!ini_next_word(&rest, &word)) {
        return true;
    }
    if (!ini_span_is(word, "to")) {
        return game_fail(error, word.at, "write %s as one number, or as a range like 5 to 10", key);
    }
    return units_read_number(&rest, key, range->low, allowed.high, &range->high, error) &&
           units_read_end(rest, error);
}

static bool add_start(struct units_level *level, struct point cell, struct game_position at,
                      struct game_error *error)
{
    if (level->start_count + (size_t)level->units.high >= UNITS_UNIT_LIMIT) {
        return game_fail(error, at, "more units than the limit of %d", UNITS_UNIT_LIMIT);
    }
    level->starts[level->start_count++] = cell;
    return true;
}

static bool read_board(struct units_level *level, const struct ini_section *section,
                       struct game_error *error)
{
    struct grid *board = &level->board;
    if (!ini_grid(section, BOARD_LEGEND, UNITS_SIDE_LIMIT, board, error)) {
        return false;
    }
    bool has_room = false;
    for (size_t i = 0; i < grid_size(board); i++) {
        if (board->cells[i] >= BOARD_UNIT) {
            const struct point cell = grid_point(board, i);
            board->cells[i] = board->cells[i] == BOARD_UNIT_ON_MARK ? UNITS_MARK : 0;
            if (!add_start(level, cell, section->lines[cell.y].at, error)) {
                return false;
            }
        }
        has_room |= (board->cells[i] & UNITS_CUBE) == 0;
    }
    return has_room || game_fail(error, section->at, "the board needs a cell without a cube");
}

static bool read_crowd(struct units_level *level, const struct ini_section *section,
                       struct game_error *error)
{
    for (size_t i = 0; section != NULL && i < section->line_count; i++) {
        struct ini_span rest = section->lines[i];
        struct point cell = {0, 0};
        if (ini_is_comment(rest)) {
            continue;
        }
        if (!units_read_cell(&rest, &level->board, &cell, error) || !units_read_end(rest, error) ||
            !add_start(level, cell, section->lines[i].at, error)) {
            return false;
        }
        if ((grid_get(&level->board, cell) & UNITS_CUBE) != 0) {
            return game_fail(error, section->lines[i].at, "a unit cannot stand in a cube");
        }
    }
    return true;
}

/* Fails when the level has a section of one kind without, or with, one of another. */
static bool check_pair(const struct ini *ini, const char *kind, bool needs, const char *other,
                       struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, kind, "");
    if (section == NULL || (ini_find(ini, other, "") != NULL) == needs) {
        return true;
    }
    return needs ? game_fail(error, section->at, "[%s] needs a [%s] section", kind, other)
                 : game_fail(error, section->at, "[%s] cannot go with [%s]", kind, other);
}

static bool read_level(struct keys *keys, const struct ini *ini, struct game_error *error)
{
    struct units_level *level = &keys->level;
    const struct ini_section *head = ini_require(ini, "units", "", error);
    const struct ini_section *board = ini_find(ini, "board", "");
    if (board != NULL) {
        level->units = (struct range){0, 0};
    }
    if (head == NULL || !fields_read(head, main_fields, keys, error) ||
        !read_range(keys->side, "side", (struct range){1, UNITS_SIDE_LIMIT}, &level->side, error) ||
        !read_range(keys->units, "units", (struct range){0, UNITS_UNIT_LIMIT}, &level->units,
                    error) ||
        !check_pair(ini, "crowd", true, "board", error) ||
        !check_pair(ini, "course", true, "puzzle", error) ||
        !check_pair(ini, "board", false, "puzzle", error)) {
        return false;
    }
    if (ini_find(ini, "puzzle", "") != NULL) {
        return units_level_forbid(head, sandbox_keys, "puzzle", error) &&
               units_level_read_puzzle(level, ini, error);
    }
    if (board == NULL) {
        return true;
    }
    level->starts = memory_allocate(UNITS_UNIT_LIMIT, sizeof *level->starts);
    return units_level_forbid(head, generator_keys, "board", error) &&
           read_board(level, board, error) && read_crowd(level, ini_find(ini, "crowd", ""), error);
}

void *units_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error)
{
    struct keys keys = {.level = defaults};
    const bool is_read = read_level(&keys, ini, error);
    struct units_level *level = memory_copy(&keys.level, 1, sizeof *level);
    if (!is_read) {
        units_level_free(level);
        return NULL;
    }
    *info = (struct game_level_info){.name = level->name,
                                     .description = level->description,
                                     .group = level->group,
                                     .order = level->order,
                                     .endless = !level->is_puzzle,
                                     .has_goal = level->is_puzzle};
    return level;
}

void units_level_free(void *level)
{
    struct units_level *own = level;
    grid_free(&own->board);
    grid_free(&own->course.field);
    free(own->starts);
    free(own);
}

static uint64_t mix_ground(uint64_t hash, const struct grid *grid, const struct point *cells,
                           size_t count)
{
    hash = random_mix(random_mix(hash, grid->width), grid->height);
    for (size_t i = 0; i < grid_size(grid); i++) {
        hash = random_mix(hash, grid->cells[i]);
    }
    for (size_t i = 0; i < count; i++) {
        hash = random_mix(random_mix(hash, cells[i].x), cells[i].y);
    }
    return hash;
}

uint64_t units_fingerprint(const void *data)
{
    struct keys keys = {*(const struct units_level *)data};
    struct units_level *level = &keys.level;
    if (level->is_puzzle) {
        return mix_ground(units_puzzle_fingerprint(level), &level->course.field,
                          level->course.stops, (size_t)level->course.stop_count);
    }
    if (level->terrain != UNITS_TERRAIN_MAZE) {
        level->corridor = defaults.corridor;
        level->loops = defaults.loops;
    }
    level->rock = level->terrain == UNITS_TERRAIN_CAVE ? level->rock : defaults.rock;
    level->side = level->width == 0 || level->height == 0 ? level->side : defaults.side;
    uint64_t hash = fingerprint_fields(0, main_fields, &keys, &(struct keys){defaults});
    hash = random_mix(random_mix(hash, level->side.low), level->side.high);
    hash = random_mix(random_mix(hash, level->units.low), level->units.high);
    return mix_ground(hash, &level->board, level->starts, level->start_count);
}

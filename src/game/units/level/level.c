#include "game/units/level/level.h"

#include "game/format/ini_grid.h"
#include "game/memory.h"
#include "game/units/lab/life.h"
#include "game/units/level/glyphs.h"
#include "game/units/level/keys.h"
#include "game/units/level/puzzle_text.h"
#include "game/units/level/reading.h"

#include <stdlib.h>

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

static bool fail_crowded(struct game_position at, struct game_error *error)
{
    return game_fail(error, at, "more units than the limit of %d", UNITS_CROWD_LIMIT);
}

/* False when there is no room for another. */
static bool add_start(struct units_level *level, struct point cell)
{
    if (level->start_count + (size_t)level->units.high >= UNITS_CROWD_LIMIT) {
        return false;
    }
    level->starts[level->start_count++] = cell;
    return true;
}

static bool read_board(struct units_level *level, const struct ini_section *section,
                       struct game_error *error)
{
    struct grid *board = &level->board;
    if (!glyphs_read(units_board_glyphs, section, UNITS_SIDE_LIMIT, board, error)) {
        return false;
    }
    bool has_room = false;
    for (size_t i = 0; i < grid_size(board); i++) {
        const struct units_glyph *glyph = &units_board_glyphs[board->cells[i]];
        board->cells[i] = glyph->bits;
        if (glyph->role == GLYPH_UNIT) {
            const struct point cell = grid_point(board, i);
            if (!add_start(level, cell)) {
                return fail_crowded(ini_locate_cell(section, cell), error);
            }
        }
        has_room |= (board->cells[i] & UNITS_CUBE) == 0;
    }
    return has_room || game_fail(error, section->at, "the board needs a cell without a cube");
}

/* The rest of a row of [crowd] may name the last unit's own mark, which marks that cell. */
static bool read_own_mark(struct units_level *level, struct ini_span rest, struct game_error *error)
{
    struct ini_span ahead = rest;
    struct ini_span word;
    struct place *mark = &level->own_marks[level->start_count - 1];
    mark->is_set = ini_next_word(&ahead, &word);
    if (!mark->is_set) {
        return true;
    }
    if (!units_read_cell(&rest, &level->board, &mark->cell, error)) {
        return false;
    }
    level->board.cells[grid_index(&level->board, mark->cell)] |= UNITS_MARK;
    return units_read_end(rest, error);
}

static bool check_room(const struct units_level *level, const struct ini_section *head,
                       struct game_error *error)
{
    size_t room = 0;
    for (size_t i = 0; i < grid_size(&level->board); i++) {
        room += (level->board.cells[i] & UNITS_CUBE) == 0;
    }
    return !level->solid || level->start_count <= room ||
           game_fail(error, ini_locate(head, "solid"),
                     "solid units need a cell each, and the board has too few");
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
        if (!units_read_cell(&rest, &level->board, &cell, error) ||
            !(add_start(level, cell) || fail_crowded(section->lines[i].at, error)) ||
            !read_own_mark(level, rest, error)) {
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

static bool read_level(struct units_level *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *head = ini_require(ini, "units", "", error);
    const struct ini_section *board = ini_find(ini, "board", "");
    if (board != NULL) {
        level->units = (struct range){0, 0};
    }
    if (head == NULL || !fields_read(head, units_level_fields, level, error) ||
        !read_range(level->side_text, "side", (struct range){1, UNITS_SIDE_LIMIT}, &level->side,
                    error) ||
        !read_range(level->units_text, "units", (struct range){0, UNITS_CROWD_LIMIT}, &level->units,
                    error) ||
        !check_pair(ini, "crowd", true, "board", error) ||
        !check_pair(ini, "lab", true, "board", error) ||
        !check_pair(ini, "lesson", true, "lab", error) ||
        !check_pair(ini, "course", true, "puzzle", error) ||
        !check_pair(ini, "board", false, "puzzle", error)) {
        return false;
    }
    level->is_puzzle = ini_find(ini, "puzzle", "") != NULL;
    if (level->is_puzzle) {
        return units_forbid_keys(head, units_sandbox_keys, "puzzle", error) &&
               units_forbid_keys(head, units_generator_keys, "puzzle", error) &&
               puzzle_text_read(&level->puzzle, ini, level->prices, error);
    }
    if (board == NULL) {
        return true;
    }
    level->starts = memory_allocate(UNITS_CROWD_LIMIT, sizeof *level->starts);
    level->own_marks = memory_allocate(UNITS_CROWD_LIMIT, sizeof *level->own_marks);
    return units_forbid_keys(head, units_generator_keys, "board", error) &&
           read_board(level, board, error) &&
           read_crowd(level, ini_find(ini, "crowd", ""), error) && check_room(level, head, error);
}

static int32_t longest_side(const struct units_level *level)
{
    const struct grid *drawn = level->is_puzzle ? &level->puzzle.course.field : &level->board;
    struct point size = {drawn->width, drawn->height};
    if (drawn->cells == NULL && level->is_puzzle) {
        size = (struct point){level->puzzle.recipe.width, level->puzzle.recipe.height};
    } else if (drawn->cells == NULL) {
        size.x = level->width != 0 ? level->width : level->side.high;
        size.y = level->height != 0 ? level->height : level->side.high;
    }
    return size.x > size.y ? size.x : size.y;
}

void *units_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error)
{
    struct units_level *level = memory_copy(&units_level_defaults, 1, sizeof *level);
    if (!read_level(level, ini, error) || !lab_read_level(level, ini, error)) {
        units_level_free(level);
        return NULL;
    }
    label_publish(&level->label, info);
    level->rules_version = info->rules_version;
    info->lower_is_better = level->lab != NULL && level->lab->is_lesson;
    info->has_goal = level->is_puzzle || info->lower_is_better;
    info->side = longest_side(level);
    info->endless = !info->has_goal;
    info->is_seeded = level->is_puzzle && level->puzzle.course.field.cells == NULL;
    return level;
}

void units_level_free(void *level)
{
    struct units_level *own = level;
    grid_free(&own->board);
    grid_free(&own->puzzle.course.field);
    label_free(&own->label);
    free(own->lab);
    free(own->starts);
    free(own->own_marks);
    free(own);
}

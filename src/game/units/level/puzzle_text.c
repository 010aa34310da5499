#include "game/units/level/puzzle_text.h"

#include "game/format/ini_grid.h"
#include "game/units/level/glyphs.h"
#include "game/units/level/keys.h"
#include "game/units/level/reading.h"
#include "game/units/puzzle/solver.h"

#include <string.h>

enum { WALL_PERCENT_LIMIT = 30 };

/* Where the stops and the teleports of a course are, by their numbers. */
struct landmarks {
    int32_t stops[UNITS_STOP_LIMIT]; /* how many of each */
    int32_t pads[UNITS_TELEPORT_LIMIT];
    struct point teleports[UNITS_TELEPORT_LIMIT][2];
};

static bool note_landmark(struct course *course, struct landmarks *seen, struct point cell,
                          const struct ini_section *section, struct game_error *error)
{
    const struct units_glyph *glyph = &units_course_glyphs[grid_get(&course->field, cell)];
    if (glyph->role == GLYPH_STOP) {
        if (seen->stops[glyph->number]++ > 0) {
            return game_fail(error, ini_locate_cell(section, cell), "the course has a second '%c'",
                             glyph->letter);
        }
        course->stops[glyph->number] = cell;
        course->stop_count++;
    } else if (glyph->role == GLYPH_TELEPORT) {
        if (seen->pads[glyph->number] == 2) {
            return game_fail(error, ini_locate_cell(section, cell),
                             "the course has a third '%c', but teleports come in pairs",
                             glyph->letter);
        }
        seen->teleports[glyph->number][seen->pads[glyph->number]++] = cell;
    }
    course->is_priced |= (glyph->bits & (GROUND_BITS | UNITS_TELEPORT)) != 0;
    return true;
}

static int32_t place_of_stop(int32_t stop)
{
    return glyphs_find(units_course_glyphs, (struct units_glyph){0, UNITS_FIXED, GLYPH_STOP, stop});
}

static bool pair_teleports(struct course *course, const struct landmarks *seen,
                           const struct ini_section *section, struct game_error *error)
{
    for (size_t i = 0; i < UNITS_TELEPORT_LIMIT; i++) {
        const struct point first = seen->teleports[i][0];
        if (seen->pads[i] == 1) {
            return game_fail(error, ini_locate_cell(section, first),
                             "the course has only one '%c', but teleports come in pairs",
                             units_course_glyphs[grid_get(&course->field, first)].letter);
        }
        if (seen->pads[i] == 2) {
            memcpy(course->teleports[course->teleport_count++], seen->teleports[i],
                   sizeof seen->teleports[i]);
        }
    }
    return true;
}

/* Turns the rows of the glyphs into cells, stops and teleports. */
static bool find_landmarks(struct course *course, const struct ini_section *section,
                           struct game_error *error)
{
    struct landmarks seen = {0};
    for (size_t i = 0; i < grid_size(&course->field); i++) {
        const struct point cell = grid_point(&course->field, i);
        if (!note_landmark(course, &seen, cell, section, error)) {
            return false;
        }
    }
    for (int32_t stop = 0; stop < course->stop_count || stop < 2; stop++) {
        if (seen.stops[stop] == 0) {
            return game_fail(error, section->at, "the course has no '%c'",
                             units_course_glyphs[place_of_stop(stop)].letter);
        }
    }
    const bool are_paired = pair_teleports(course, &seen, section, error);
    glyphs_to_cells(units_course_glyphs, &course->field);
    return are_paired;
}

static bool read_solution(struct course *course, struct ini_span list, struct game_error *error)
{
    struct placing *solution = &course->solution;
    struct ini_span item;
    while (list.text != NULL && ini_next_item(&list, &item)) {
        const struct game_position at = item.at;
        struct point cell;
        if (!units_read_cell(&item, &course->field, &cell, error) || !units_read_end(item, error)) {
            return false;
        }
        if (!course_takes_cube(grid_get(&course->field, cell))) {
            return game_fail(error, at, "no cube can be placed on this cell");
        }
        if (solution->count == course->cube_limit) {
            return game_fail(error, at, "the solution has more cubes than the puzzle's %d",
                             course->cube_limit);
        }
        solution->cubes[solution->count++] = cell;
    }
    solution->length = course_measure(course, solution);
    return true;
}

static bool settle_par(struct course *course, const struct ini_section *section, int32_t plain,
                       struct game_error *error)
{
    const struct game_position at = ini_locate(section, "solution");
    if (course->solution.length == PATH_NONE) {
        return game_fail(error, at, "the solution cuts the walk off");
    }
    if (course->par == 0 && course->solution.count == 0) {
        course_rate(course);
    } else if (course->par == 0) {
        course->par = course->solution.length;
    }
    if (course->solution.count > 0 && course->solution.length != course->par) {
        return game_fail(error, at, "the solution gives a walk of %d, but par is %d",
                         course->solution.length, course->par);
    }
    return course->par > plain ||
           game_fail(error, ini_locate(section, "par"),
                     "par is %d, but the walk is %d with no cube at all", course->par, plain);
}

static bool read_course(struct course *course, const struct ini *ini, struct ini_span solution,
                        struct game_error *error)
{
    const struct ini_section *puzzle = ini_find(ini, "puzzle", "");
    const struct ini_section *rows = ini_find(ini, "course", "");
    if (!units_forbid_keys(puzzle, units_recipe_keys, "course", error) ||
        !glyphs_read(units_course_glyphs, rows, COURSE_SIDE_LIMIT, &course->field, error) ||
        !find_landmarks(course, rows, error)) {
        return false;
    }
    const int32_t plain = course_measure(course, &course->solution);
    if (plain == PATH_NONE) {
        return game_fail(error, rows->at, "walls cut a checkpoint off from the start");
    }
    return read_solution(course, solution, error) && settle_par(course, puzzle, plain, error);
}

bool puzzle_text_read(struct puzzle_text *text, const struct ini *ini, struct units_prices prices,
                      struct game_error *error)
{
    *text = units_level_defaults.puzzle;
    text->course.prices = prices;
    const struct ini_section *section = ini_require(ini, "puzzle", "", error);
    if (section == NULL || !fields_read(section, units_puzzle_fields, text, error)) {
        return false;
    }
    if (ini_find(ini, "course", "") != NULL) {
        return read_course(&text->course, ini, text->solution, error);
    }
    if (text->course.par != 0 || text->course.proved || text->solution.text != NULL) {
        return game_fail(error, section->at, "par, proved and solution need a [course] section");
    }
    return text->recipe.walls <= WALL_PERCENT_LIMIT * CHANCE_PERCENT ||
           game_fail(error, ini_locate(section, "walls"), "walls must be from 0%% to %d%%",
                     WALL_PERCENT_LIMIT);
}

void puzzle_text_spell_cubes(const struct placing *placing, struct buffer *out)
{
    for (int32_t i = 0; i < placing->count; i++) {
        buffer_format(out, "%s%d %d", i == 0 ? "" : ", ", placing->cubes[i].x, placing->cubes[i].y);
    }
}

void puzzle_text_write_answer(int32_t par, bool proved, const struct placing *solution,
                              struct buffer *out)
{
    buffer_format(out, "par = %d\nproved = %s\nsolution = ", par, proved ? "yes" : "no");
    puzzle_text_spell_cubes(solution, out);
    buffer_add_char(out, '\n');
}

void puzzle_text_write(const struct course *course, struct buffer *out)
{
    ini_write_section(out, "puzzle", "");
    buffer_format(out, "cubes = %d\n", course->cube_limit);
    puzzle_text_write_answer(course->par, course->proved, &course->solution, out);
    struct grid places = glyphs_from_cells(units_course_glyphs, &course->field);
    for (int32_t i = 0; i < course->stop_count; i++) {
        grid_set(&places, course->stops[i], (uint8_t)place_of_stop(i));
    }
    ini_write_section(out, "course", "");
    glyphs_write(units_course_glyphs, &places, out);
    grid_free(&places);
}

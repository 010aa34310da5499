#include "game/units/level/fingerprint.h"

#include "game/core/fingerprint.h"
#include "game/units/lab/lab.h"
#include "game/units/level/keys.h"

/* A grid, and the cells that units start on or that a walk goes through. */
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

static uint64_t mix_course(uint64_t hash, const struct course *course)
{
    hash = mix_ground(hash, &course->field, course->stops, (size_t)course->stop_count);
    const uint8_t bits = ground_bits_in(&course->field);
    hash = (bits & UNITS_MUD) != 0 ? random_mix(hash, course->prices.mud) : hash;
    hash = (bits & UNITS_WATER) != 0 ? random_mix(hash, course->prices.water) : hash;
    /* A sum, since it cannot matter which letter a pair has. */
    for (int32_t i = 0; i < course->teleport_count; i++) {
        hash += random_mix(grid_index(&course->field, course->teleports[i][0]),
                           (int64_t)grid_index(&course->field, course->teleports[i][1]));
    }
    return hash;
}

uint64_t units_fingerprint(const void *data)
{
    const struct units_level *usual = &units_level_defaults;
    struct units_level level = *(const struct units_level *)data;
    if (level.is_puzzle) {
        return mix_course(fingerprint_fields(1, units_puzzle_fields, &level.puzzle, &usual->puzzle),
                          &level.puzzle.course);
    }
    /* A key that cannot matter here is put back to its default. */
    if (level.terrain != UNITS_TERRAIN_MAZE) {
        level.corridor = usual->corridor;
        level.loops = usual->loops;
    }
    level.rock = level.terrain == UNITS_TERRAIN_CAVE ? level.rock : usual->rock;
    level.side = level.width == 0 || level.height == 0 ? level.side : usual->side;
    uint64_t hash = fingerprint_fields(0, units_level_fields, &level, usual);
    hash = random_mix(random_mix(hash, level.side.low), level.side.high);
    hash = random_mix(random_mix(hash, level.units.low), level.units.high);
    for (size_t i = 0; level.goals == GOALS_OWN && i < level.start_count; i++) {
        const struct place mark = level.own_marks[i];
        hash = random_mix(hash, mark.is_set ? (int64_t)grid_index(&level.board, mark.cell) : -1);
    }
    if (level.lab != NULL) {
        hash = lesson_mix(lab_setup_mix(hash, &level.lab->setup), &level.lab->lesson);
    }
    return mix_ground(hash, &level.board, level.starts, level.start_count);
}

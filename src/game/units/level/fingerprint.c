#include "game/units/level/fingerprint.h"

#include "game/core/fingerprint.h"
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

uint64_t units_fingerprint(const void *data)
{
    const struct units_level *usual = &units_level_defaults;
    struct units_level level = *(const struct units_level *)data;
    if (level.is_puzzle) {
        const struct course *course = &level.puzzle.course;
        return mix_ground(fingerprint_fields(1, units_puzzle_fields, &level.puzzle, &usual->puzzle),
                          &course->field, course->stops, (size_t)course->stop_count);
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
    return mix_ground(hash, &level.board, level.starts, level.start_count);
}

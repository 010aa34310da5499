#include "game/units/check/warnings.h"

#include "game/format/ini_grid.h"
#include "game/memory.h"
#include "game/units/level/keys.h"
#include "game/units/play/state.h"

#include <stdlib.h>

struct review {
    const struct subject *subject;
    const struct units_level *level;
    const struct ini_section *keys;
    struct findings *warnings;
};

static void warn_of_keys(const struct review *review)
{
    static const struct {
        const char *key;
        enum units_terrain terrain;
    } needs[] = {{"corridor", UNITS_TERRAIN_MAZE},
                 {"loops", UNITS_TERRAIN_MAZE},
                 {"rock", UNITS_TERRAIN_CAVE}};
    const struct units_level *level = review->level;
    struct game_position at;
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (level->terrain != needs[i].terrain &&
            subject_sets(review->subject, review->keys, needs[i].key, &at)) {
            FINDINGS_NOTE(review->warnings, at, "%s does nothing without %s = %s", needs[i].key,
                          "terrain", units_terrain_names[needs[i].terrain]);
        }
    }
    if (level->width > 0 && level->height > 0 &&
        subject_sets(review->subject, review->keys, "side", &at)) {
        FINDINGS_NOTE(review->warnings, at, "side does nothing beside both width and height");
    }
}

/* Counts the cells of `to` that no way leads to from any of `from`, and finds the first. */
static int32_t count_cut_off(const struct grid *board, const struct point *from, size_t from_count,
                             const struct point *to, size_t to_count, struct point *first)
{
    struct path_regions *regions = path_regions_create();
    path_regions_update(regions, &(struct path_map){board, UNITS_CUBE});
    /* By region, after one for the cells that are in none. */
    bool *is_reached = memory_allocate((size_t)path_region_count(regions) + 1, sizeof *is_reached);
    for (size_t i = 0; i < from_count; i++) {
        const int32_t region = path_region_of(regions, from[i]);
        is_reached[region + 1] = region != PATH_NONE;
    }
    int32_t count = 0;
    for (size_t i = 0; i < to_count; i++) {
        if (!is_reached[path_region_of(regions, to[i]) + 1] && count++ == 0) {
            *first = to[i];
        }
    }
    free(is_reached);
    path_regions_destroy(regions);
    return count;
}

static struct point *list_marks(const struct grid *board, size_t *count)
{
    struct point *marks = NULL;
    size_t capacity = 0;
    for (size_t i = 0; i < grid_size(board); i++) {
        if (units_is_open_mark(board->cells[i])) {
            marks = memory_reserve(marks, &capacity, *count + 1, sizeof *marks);
            marks[(*count)++] = grid_point(board, i);
        }
    }
    return marks;
}

/* Units and marks that are placed at random may land anywhere, so then nothing is sure. */
static void warn_of_board(const struct review *review, bool of_marks)
{
    const struct units_level *level = review->level;
    const struct ini_section *rows = ini_find(review->subject->ini, "board", "");
    struct point first;
    size_t count = 0;
    struct point *marks = list_marks(&level->board, &count);
    const bool has_both = count > 0 && level->start_count > 0;
    if (has_both && of_marks && level->units.high == 0) {
        const int32_t lost =
            count_cut_off(&level->board, level->starts, level->start_count, marks, count, &first);
        if (lost > 0) {
            FINDINGS_NOTE(review->warnings, ini_locate_cell(rows, first),
                          "cubes keep every unit from this mark (marks out of reach: %d)", lost);
        }
    } else if (has_both && !of_marks && level->marks == 0) {
        const int32_t lost =
            count_cut_off(&level->board, marks, count, level->starts, level->start_count, &first);
        if (lost > 0) {
            FINDINGS_NOTE(review->warnings, ini_locate_cell(rows, first),
                          "cubes keep the unit here from every mark (units shut out: %d)", lost);
        }
    }
    free(marks);
}

bool units_warn(const struct subject *subject, int32_t part, struct findings *warnings)
{
    const struct review review = {subject, subject->level, ini_find(subject->ini, "units", ""),
                                  warnings};
    if (review.level->board.cells == NULL) {
        warn_of_keys(&review);
        return false;
    }
    warn_of_board(&review, part == 0);
    return part == 0;
}

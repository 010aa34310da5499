#include "game/units/level/import.h"

#include "game/memory.h"
#include "game/units/level/write.h"
#include "game/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_FOR_A_STROLLER = 400, MOST_STROLLERS = 200 }; /* on a map with no scenario */

/* The file's name without its folder and ending. */
static void write_name(const char *file, struct buffer *out)
{
    const char *folder_end = strrchr(file, '/');
    char name[WRITTEN_NAME_SIZE];
    utf8_copy(name, sizeof name, folder_end == NULL ? file : folder_end + 1);
    char *ending = strrchr(name, '.');
    if (ending != NULL) {
        *ending = '\0';
    }
    units_write_head(name, out);
}

/* Spreads from every open cell through the walls, for starts that stand in one. */
static struct path_finder *spread_into_walls(const struct grid *field, size_t open_count)
{
    struct point *open = memory_allocate(open_count, sizeof *open);
    for (size_t i = 0, found = 0; found < open_count; i++) {
        if ((field->cells[i] & UNITS_CUBE) == 0) {
            open[found++] = grid_point(field, i);
        }
    }
    struct path_finder *finder = path_finder_create();
    path_spread(finder, &(struct path_map){field, 0}, open, open_count, PATH_UNLIMITED);
    free(open);
    return finder;
}

static void write_rows(struct units_survey *survey, size_t count, size_t open_count,
                       struct buffer *out)
{
    struct grid *field = &survey->field;
    struct written_unit *starts = memory_allocate(count, sizeof *starts);
    struct path_finder *finder = NULL;
    for (size_t i = 0; i < count; i++) {
        field->cells[grid_index(field, survey->queries[i].goal)] |= UNITS_MARK;
        struct point start = survey->queries[i].start;
        while ((grid_get(field, start) & UNITS_CUBE) != 0) {
            finder = finder == NULL ? spread_into_walls(field, open_count) : finder;
            start = point_step(start, path_descend(finder, start));
        }
        starts[i] = (struct written_unit){start, {true, survey->queries[i].goal}};
    }
    units_write_board(field, starts, count, out);
    path_finder_destroy(finder);
    free(starts);
}

static size_t at_most(size_t number, size_t limit)
{
    return number < limit ? number : limit;
}

static bool write_survey(const struct game_import *import, struct units_survey *survey,
                         struct buffer *out, struct game_error *error)
{
    const char *file = import->map.file == NULL ? "" : import->map.file;
    size_t open_count = 0;
    for (size_t i = 0; i < grid_size(&survey->field); i++) {
        open_count += survey->field.cells[i] == 0;
    }
    if (open_count == 0) {
        return game_fail(error, (struct game_position){file, 1, 1},
                         "the map has no cell to walk on");
    }
    const size_t asked = (size_t)import->count;
    write_name(file, out);
    if (import->scenario.file == NULL) {
        const size_t strollers = at_most(open_count / CELLS_FOR_A_STROLLER + 1, MOST_STROLLERS);
        buffer_format(out, "units = %zu\n", asked == 0 ? strollers : asked);
    }
    write_rows(survey, at_most(survey->query_count, asked == 0 ? UNITS_UNIT_LIMIT : asked),
               open_count, out);
    return true;
}

bool units_import(const struct game_import *import, struct buffer *out, struct game_error *error)
{
    if (import->count < 0 || import->count > UNITS_CROWD_LIMIT) {
        return game_fail(error, (struct game_position){import->scenario.file},
                         "more units than the limit of %d", UNITS_CROWD_LIMIT);
    }
    struct units_survey survey;
    const bool is_written =
        units_survey_read(import, &survey, error) && write_survey(import, &survey, out, error);
    units_survey_free(&survey);
    return is_written;
}

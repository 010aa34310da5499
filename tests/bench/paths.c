/*
 * paths STEM...: our pathfinder beside libtcod's A*, on every row of each scenario. Both build
 * the whole path, and our time includes labelling the map and making the finder.
 */
#include "bench/field.h"

#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TARGET = 80, LEAST_MILLISECONDS = 200 };

struct trial {
    struct units_survey survey;
    int64_t steps; /* the sum of the lengths in the last pass */
};

static void pass_ours(struct trial *trial)
{
    struct path_regions *regions = path_regions_create();
    struct path_finder *finder = path_finder_create();
    const struct path_map map = {&trial->survey.field, UNITS_CUBE, regions};
    struct path path = {0};
    path_regions_update(regions, &map);
    for (size_t i = 0; i < trial->survey.query_count; i++) {
        const struct units_query *query = &trial->survey.queries[i];
        trial->steps += path_find(finder, &map, query->start, query->goal, &path);
    }
    path_free(&path);
    path_finder_destroy(finder);
    path_regions_destroy(regions);
}

static void pass_theirs(struct trial *trial)
{
    const struct grid *field = &trial->survey.field;
    TCOD_Map *map = TCOD_map_new(field->width, field->height);
    for (struct point cell = {0, 0}; cell.y < field->height; cell.y++) {
        for (cell.x = 0; cell.x < field->width; cell.x++) {
            TCOD_map_set_properties(map, cell.x, cell.y, true, grid_get(field, cell) == 0);
        }
    }
    TCOD_path_t path = TCOD_path_new_using_map(map, 0); /* diagonals that cost 0 are forbidden */
    for (size_t i = 0; i < trial->survey.query_count; i++) {
        const struct point from = trial->survey.queries[i].start;
        const struct point to = trial->survey.queries[i].goal;
        const bool is_found = grid_get(field, from) == 0 && grid_get(field, to) == 0 &&
                              TCOD_path_compute(path, from.x, from.y, to.x, to.y);
        trial->steps += is_found ? TCOD_path_size(path) : PATH_NONE;
    }
    TCOD_path_delete(path);
    TCOD_map_delete(map);
}

/* Microseconds a path, in the fastest pass. */
static double time_passes(struct trial *trial, void (*pass)(struct trial *))
{
    const size_t rows = trial->survey.query_count;
    double best = INFINITY;
    for (double total = 0; total < LEAST_MILLISECONDS;) {
        const double start = field_milliseconds();
        trial->steps = 0;
        pass(trial);
        const double spent = field_milliseconds() - start;
        best = fmin(best, spent);
        total += spent;
    }
    return 1e3 * best / (double)rows;
}

static double compare_on(const char *stem)
{
    struct trial trial = {field_read_survey(stem)};
    const double ours = time_passes(&trial, pass_ours);
    const int64_t our_steps = trial.steps;
    const double theirs = time_passes(&trial, pass_theirs);
    if (trial.steps != our_steps) {
        fprintf(stderr, "%s: the lengths differ\n", stem);
        exit(EXIT_FAILURE);
    }
    const char *slash = strrchr(stem, '/');
    printf("%-18s %12.1f %12.2f %8.1fx\n", slash == NULL ? stem : slash + 1, theirs, ours,
           theirs / ours);
    units_survey_free(&trial.survey);
    return theirs / ours;
}

int main(int count, char **arguments)
{
    double logarithms = 0;
    printf("%-18s %12s %12s %9s\n", "us a path", "libtcod", "Troika", "speed-up");
    for (int i = 1; i < count; i++) {
        logarithms += log(compare_on(arguments[i]));
    }
    const double mean = exp(logarithms / (count - 1));
    printf("geometric mean: %.1fx (target %dx: %s)\n", mean, TARGET,
           mean >= TARGET ? "met" : "MISSED");
    return EXIT_SUCCESS;
}

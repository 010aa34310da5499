/*
 * Regions and zones, found on the graph of runs, which is far smaller than that of cells.
 *
 * A run is straight, so a path gains nothing by leaving it and coming back. Whatever hangs from the
 * rest by one run is therefore a dead end to all who have no business in it. Those pieces are the
 * biconnected components of the graph, which one depth-first search finds (Hopcroft and Tarjan).
 */
#include "game/core/path_private.h"
#include "game/memory.h"

#include <stdlib.h>

/* A run during the search. Runs are numbered from 1 in reading order. */
struct node {
    struct run run;
    uint16_t cursor; /* how far its neighbours were tried: the row above, then the row below */
    uint32_t parent;
    uint32_t rank; /* when the search came to it, from 1 */
    uint32_t low;  /* the least rank that its subtree touches; in the end, its zone */
};

struct survey {
    struct path_regions *regions; /* whose labels hold run numbers meanwhile */
    struct node *nodes;
    uint32_t *by_rank;
    uint32_t count;
    uint32_t ranked;
};

struct path_regions *path_regions_create(void)
{
    return memory_allocate(1, sizeof(struct path_regions));
}

static void release_tables(struct path_regions *regions)
{
    free(regions->zones);
    free(regions->runs);
    free(regions->tallies);
    free(regions->firsts);
}

void path_regions_destroy(struct path_regions *regions)
{
    if (regions != NULL) {
        release_tables(regions);
        free(regions->labels);
        free(regions);
    }
}

static void find_runs(struct survey *survey, const struct path_map *map)
{
    const uint16_t width = (uint16_t)map->grid->width;
    const uint8_t blocking = map->blocking;
    for (int32_t y = 0; y < map->grid->height; y++) {
        const uint8_t *cells = map->grid->cells + (size_t)y * width;
        uint32_t *labels = survey->regions->labels + (size_t)y * width;
        for (uint16_t x = 0; x < width;) {
            if ((cells[x] & blocking) != 0) {
                labels[x++] = 0;
                continue;
            }
            const uint16_t left = x;
            const uint32_t number = ++survey->count;
            while (x < width && (cells[x] & blocking) == 0) {
                labels[x++] = number;
            }
            survey->nodes[number] = (struct node){.run = {(uint16_t)y, left, x}};
        }
    }
}

/* The next run that touches this one, or 0. */
static uint32_t next_neighbour(const struct survey *survey, struct node *node)
{
    const struct grid *shape = &survey->regions->shape;
    const int32_t span = node->run.right - node->run.left;
    for (int32_t cursor = node->cursor; cursor < 2 * span; cursor++) {
        const int32_t passed = cursor < span ? 0 : span;
        const struct point cell = {node->run.left + cursor - passed,
                                   node->run.y + (passed == 0 ? -1 : 1)};
        const uint32_t other =
            grid_contains(shape, cell) ? survey->regions->labels[grid_index(shape, cell)] : 0;
        if (other != 0) {
            const int32_t beyond = survey->nodes[other].run.right - node->run.left;
            node->cursor = (uint16_t)(passed + (beyond < span ? beyond : span));
            return other;
        }
    }
    return 0;
}

static void enter(struct survey *survey, uint32_t number, uint32_t parent)
{
    struct node *node = &survey->nodes[number];
    node->parent = parent;
    node->rank = ++survey->ranked;
    node->low = node->rank;
    survey->by_rank[node->rank - 1] = number;
}

static void lower(struct node *node, uint32_t rank)
{
    node->low = rank < node->low ? rank : node->low;
}

static void search_from(struct survey *survey, uint32_t root)
{
    enter(survey, root, 0);
    for (uint32_t number = root; number != 0;) {
        struct node *node = &survey->nodes[number];
        const uint32_t other = next_neighbour(survey, node);
        if (other == 0) {
            number = node->parent;
            lower(&survey->nodes[number], node->low);
        } else if (survey->nodes[other].rank == 0) {
            enter(survey, other, number);
            number = other;
        } else {
            lower(node, survey->nodes[other].rank);
        }
    }
}

static void label_run(struct path_regions *regions, struct run run, uint32_t zone)
{
    uint32_t *labels = regions->labels + grid_index(&regions->shape, (struct point){0, run.y});
    for (size_t x = run.left; x < run.right; x++) {
        labels[x] = zone;
    }
}

/* Goes through the runs, parents first. One begins a zone unless it has a way round its parent. */
static void fill_tables(const struct survey *survey)
{
    struct path_regions *regions = survey->regions;
    uint32_t zone_count = 0;
    regions->zones[0].region = PATH_NONE;
    regions->region_count = 0;
    for (uint32_t i = 0; i < survey->count; i++) {
        struct node *node = &survey->nodes[survey->by_rank[i]];
        const struct node *parent = &survey->nodes[node->parent];
        if (node->parent == 0) {
            regions->firsts[regions->region_count++] = i;
        }
        if (node->low >= parent->rank) {
            regions->zones[++zone_count] = (struct zone){parent->low, regions->region_count - 1};
            node->low = zone_count;
        } else {
            node->low = parent->low;
        }
        regions->runs[i] = node->run;
        regions->tallies[i + 1] = regions->tallies[i] + node->run.right - node->run.left;
    }
    regions->firsts[regions->region_count] = survey->count;
}

void path_regions_update(struct path_regions *regions, const struct path_map *map)
{
    const struct grid *grid = map->grid;
    regions->shape = (struct grid){grid->width, grid->height, NULL};
    regions->labels = memory_reserve(regions->labels, &regions->label_capacity, grid_size(grid),
                                     sizeof *regions->labels);
    const size_t most_runs = (size_t)(grid->width + 1) / 2 * (size_t)grid->height;
    struct survey survey = {regions, memory_allocate(most_runs + 1, sizeof *survey.nodes)};
    find_runs(&survey, map);

    const size_t room = (size_t)survey.count + 1;
    survey.by_rank = memory_allocate(room, sizeof *survey.by_rank);
    for (uint32_t number = 1; number <= survey.count; number++) {
        if (survey.nodes[number].rank == 0) {
            search_from(&survey, number);
        }
    }

    release_tables(regions);
    regions->zones = memory_allocate(room, sizeof *regions->zones);
    regions->runs = memory_allocate(room, sizeof *regions->runs);
    regions->tallies = memory_allocate(room, sizeof *regions->tallies);
    regions->firsts = memory_allocate(room, sizeof *regions->firsts);
    fill_tables(&survey);
    for (uint32_t number = 1; number <= survey.count; number++) {
        label_run(regions, survey.nodes[number].run, survey.nodes[number].low);
    }
    free(survey.nodes);
    free(survey.by_rank);
}

int32_t path_region_count(const struct path_regions *regions)
{
    return regions->region_count;
}

int32_t path_region_of(const struct path_regions *regions, struct point cell)
{
    if (!grid_contains(&regions->shape, cell)) {
        return PATH_NONE;
    }
    return regions->zones[regions->labels[grid_index(&regions->shape, cell)]].region;
}

int32_t path_region_size(const struct path_regions *regions, int32_t region)
{
    return regions->tallies[regions->firsts[region + 1]] -
           regions->tallies[regions->firsts[region]];
}

struct point path_region_cell(const struct path_regions *regions, int32_t region, int32_t index)
{
    uint32_t low = regions->firsts[region];
    uint32_t high = regions->firsts[region + 1];
    const int32_t wanted = regions->tallies[low] + index;
    while (high - low > 1) {
        const uint32_t middle = low + (high - low) / 2;
        if (regions->tallies[middle] <= wanted) {
            low = middle;
        } else {
            high = middle;
        }
    }
    const struct run run = regions->runs[low];
    return (struct point){run.left + wanted - regions->tallies[low], run.y};
}

/*
 * Regions and zones.
 *
 * A run is straight, so a path gains nothing by leaving it and coming back. Whatever hangs from the
 * rest by one run is therefore a dead end to all who have no business in it. Those pieces are the
 * biconnected components of the graph of runs, which one depth-first search finds (Hopcroft and
 * Tarjan).
 */
#include "game/core/path_private.h"
#include "game/memory.h"

#include <stdlib.h>

/* A run during the search. */
struct node {
    uint32_t parent;
    uint32_t rank;  /* when the search came to it, from 1 */
    uint32_t low;   /* the least rank that its subtree touches */
    uint32_t tried; /* of its neighbours: those above, then those below */
};

struct survey {
    struct path_regions *regions;
    struct node *nodes;
    uint32_t ranked;
};

struct path_regions *path_regions_create(void)
{
    return memory_allocate(1, sizeof(struct path_regions));
}

static void release_tables(struct path_regions *regions)
{
    free(regions->zones);
    free(regions->members);
    free(regions->tallies);
    free(regions->firsts);
}

void path_regions_destroy(struct path_regions *regions)
{
    if (regions != NULL) {
        release_tables(regions);
        free(regions->runs);
        free(regions->rows);
        free(regions);
    }
}

/* The next run that touches this one, or 0. */
static uint32_t next_neighbour(const struct run *run, struct node *node)
{
    const uint32_t index = node->tried++;
    const uint32_t above = run->touching[DIRECTION_UP];
    if (index < above) {
        return run->first[DIRECTION_UP] + index;
    }
    return index - above < run->touching[DIRECTION_DOWN]
               ? run->first[DIRECTION_DOWN] + index - above
               : 0;
}

static void enter(struct survey *survey, uint32_t number, uint32_t parent)
{
    survey->regions->members[survey->ranked++] = number;
    survey->nodes[number] = (struct node){parent, survey->ranked, survey->ranked};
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
        const uint32_t other = next_neighbour(&survey->regions->runs[number], node);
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

/* Goes through the runs, parents first. One begins a zone unless it has a way round its parent. */
static void fill_tables(struct path_regions *regions, const struct node *nodes)
{
    uint32_t zone_count = 0;
    regions->region_count = 0;
    for (uint32_t i = 0; i < regions->run_count; i++) {
        struct run *run = &regions->runs[regions->members[i]];
        const struct node *node = &nodes[regions->members[i]];
        if (node->parent == 0) {
            regions->firsts[regions->region_count++] = i;
        } else {
            run->zone = regions->runs[node->parent].zone;
        }
        if (node->low >= nodes[node->parent].rank) {
            regions->zones[++zone_count] = (struct zone){run->zone, regions->region_count - 1};
            run->zone = zone_count;
        }
        regions->tallies[i + 1] = regions->tallies[i] + run->right - run->left + 1;
    }
    regions->firsts[regions->region_count] = regions->run_count;
}

void path_regions_update(struct path_regions *regions, const struct path_map *map)
{
    path_find_runs(regions, map);
    const size_t room = (size_t)regions->run_count + 1;
    release_tables(regions);
    regions->zones = memory_allocate(room, sizeof *regions->zones);
    regions->members = memory_allocate(room, sizeof *regions->members);
    regions->tallies = memory_allocate(room, sizeof *regions->tallies);
    regions->firsts = memory_allocate(room, sizeof *regions->firsts);

    struct survey survey = {regions, memory_allocate(room, sizeof *survey.nodes)};
    for (uint32_t number = 1; number <= regions->run_count; number++) {
        if (survey.nodes[number].rank == 0) {
            search_from(&survey, number);
        }
    }
    fill_tables(regions, survey.nodes);
    free(survey.nodes);
}

int32_t path_region_count(const struct path_regions *regions)
{
    return regions->region_count;
}

int32_t path_region_of(const struct path_regions *regions, struct point cell)
{
    const uint32_t run = path_run_of(regions, cell);
    return run == 0 ? PATH_NONE : regions->zones[regions->runs[run].zone].region;
}

int32_t path_region_size(const struct path_regions *regions, int32_t region)
{
    return regions->tallies[regions->firsts[region + 1]] -
           regions->tallies[regions->firsts[region]];
}

struct point path_region_cell(const struct path_regions *regions, int32_t region, int32_t index)
{
    uint32_t found = regions->firsts[region];
    const int32_t wanted = regions->tallies[found] + index;
    for (uint32_t count = regions->firsts[region + 1] - found; count > 1; count -= count / 2) {
        found += regions->tallies[found + count / 2] <= wanted ? count / 2 : 0;
    }
    const struct run *run = &regions->runs[regions->members[found]];
    return (struct point){run->left + wanted - regions->tallies[found], run->y};
}

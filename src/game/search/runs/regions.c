/*
 * Regions and zones.
 *
 * A run is straight, so a path gains nothing by leaving it and coming back. Whatever hangs from the
 * rest by one run is therefore a dead end to all who have no business in it. Those pieces are the
 * biconnected components of the graph of runs, which one depth-first search finds (Hopcroft and
 * Tarjan).
 */
#include "game/search/runs/regions.h"

#include "game/memory.h"
#include "game/search/runs/runs.h"

#include <stdlib.h>

/* A run during the search. */
struct node {
    uint32_t parent;
    uint32_t rank;  /* when the search came to it, from 1 */
    uint32_t low;   /* the least rank that its subtree touches */
    uint32_t tried; /* of its neighbours: those above, then those below */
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
    landmarks_free(&regions->landmarks);
}

void path_regions_destroy(struct path_regions *regions)
{
    if (regions != NULL) {
        release_tables(regions);
        free(regions->labelling.nodes);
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

static void begin_search(struct path_regions *regions)
{
    const size_t room = (size_t)regions->run_count + 1;
    release_tables(regions);
    regions->zones = memory_allocate(room, sizeof *regions->zones);
    regions->members = memory_allocate(room, sizeof *regions->members);
    regions->tallies = memory_allocate(room, sizeof *regions->tallies);
    regions->firsts = memory_allocate(room, sizeof *regions->firsts);
    regions->region_count = 0;
    regions->crossings = 0;
    regions->labelling.nodes = memory_allocate(room, sizeof *regions->labelling.nodes);
}

static void lower(struct node *node, uint32_t rank)
{
    node->low = rank < node->low ? rank : node->low;
}

/* One step of the search. Node 0 stands above the roots, and has every run as its neighbour. */
static void search_on(struct path_regions *regions, struct labelling *state)
{
    struct node *node = &state->nodes[state->current];
    const uint32_t other =
        state->current == 0 ? ++state->roots : next_neighbour(&regions->runs[state->current], node);
    if (other == 0) {
        state->current = node->parent;
        lower(&state->nodes[node->parent], node->low);
    } else if (state->nodes[other].rank == 0) {
        regions->members[state->ranked++] = other;
        state->nodes[other] = (struct node){state->current, state->ranked, state->ranked};
        state->current = other;
    } else {
        lower(node, state->nodes[other].rank);
    }
}

/* The zone that begins with a run which the search came to from `hook`, or from nowhere. */
static struct zone zone_of(const struct path_regions *regions, const struct run *run, uint32_t hook)
{
    struct zone zone = {.region = regions->region_count - 1, .hook = hook};
    if (hook != 0) {
        const struct run *outer = &regions->runs[hook];
        zone.parent = outer->zone;
        zone.is_lone = true;
        zone.way = outer->y < run->y ? DIRECTION_UP : DIRECTION_DOWN;
        zone.left = outer->left > run->left ? outer->left : run->left;
        zone.right = outer->right < run->right ? outer->right : run->right;
    }
    return zone;
}

/* Takes the runs parents first. One begins a zone unless it has a way round its parent. */
static void file_next(struct path_regions *regions, struct labelling *state)
{
    const uint32_t index = state->filed++;
    struct run *run = &regions->runs[regions->members[index]];
    const struct node *node = &state->nodes[regions->members[index]];
    regions->region_count += node->parent == 0;
    if (node->low >= state->nodes[node->parent].rank) {
        regions->zones[++state->zone_count] = zone_of(regions, run, node->parent);
        run->zone = state->zone_count;
    } else {
        run->zone = regions->runs[node->parent].zone;
        regions->zones[run->zone].is_lone = false;
    }
    regions->tallies[index + 1] = regions->tallies[index] + run->right - run->left + 1;
    regions->firsts[regions->region_count] = index + 1;
    const uint64_t doors = (uint64_t)run->touching[DIRECTION_UP] + run->touching[DIRECTION_DOWN];
    regions->crossings += doors * doors;
}

void path_regions_restart(struct path_regions *regions)
{
    free(regions->labelling.nodes);
    regions->labelling = (struct labelling){0};
}

bool path_regions_advance(struct path_regions *regions, const struct path_map *map, size_t budget)
{
    struct labelling *state = &regions->labelling;
    for (size_t work = 0; work <= budget; work++) {
        if (state->rows < map->grid->height) {
            path_add_row(regions, map, state->rows++);
            work += (size_t)map->grid->width;
        } else if (state->nodes == NULL) {
            begin_search(regions);
        } else if (state->current != 0 || state->ranked < regions->run_count) {
            search_on(regions, state);
        } else if (state->filed < regions->run_count) {
            file_next(regions, state);
        } else {
            path_regions_restart(regions);
            return true;
        }
    }
    return false;
}

void path_regions_update(struct path_regions *regions, const struct path_map *map)
{
    path_regions_restart(regions);
    path_regions_advance(regions, map, SIZE_MAX);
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

int32_t path_largest_region(const struct path_regions *regions)
{
    int32_t largest = 0;
    for (int32_t region = 1; region < regions->region_count; region++) {
        if (path_region_size(regions, region) > path_region_size(regions, largest)) {
            largest = region;
        }
    }
    return largest;
}

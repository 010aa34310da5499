#include "game/search/runs/runs.h"

#include "game/memory.h"

#include <stdlib.h>

static void add_run(struct path_regions *regions, int32_t y, int32_t left, int32_t right)
{
    const uint32_t number = ++regions->run_count;
    if (number >= regions->run_capacity) {
        regions->runs = memory_reserve(regions->runs, &regions->run_capacity, number + 1,
                                       sizeof *regions->runs);
    }
    regions->runs[number] = (struct run){(uint16_t)y, (uint16_t)left, (uint16_t)right};
}

static void scan_row(struct path_regions *regions, const struct path_map *map, int32_t y)
{
    const int32_t width = map->grid->width;
    const uint8_t blocking = map->blocking;
    const uint8_t *cells = map->grid->cells + (size_t)y * (size_t)width;
    for (int32_t x = 0; x < width; x++) {
        if ((cells[x] & blocking) == 0) {
            const int32_t left = x;
            while (x < width && (cells[x] & blocking) == 0) {
                x++;
            }
            add_run(regions, y, left, x - 1);
        }
    }
}

static void touch(struct run *run, enum direction way, uint32_t other)
{
    if (run->touching[way]++ == 0) {
        run->first[way] = other;
    }
}

/* Merges a row with the one above, as one merges two sorted lists. */
static void link_row(struct path_regions *regions, int32_t y)
{
    struct run *runs = regions->runs;
    uint32_t upper = regions->rows[y - 1];
    uint32_t lower = regions->rows[y];
    while (upper < regions->rows[y] && lower < regions->rows[y + 1]) {
        if (runs[upper].left <= runs[lower].right && runs[lower].left <= runs[upper].right) {
            touch(&runs[upper], DIRECTION_DOWN, lower);
            touch(&runs[lower], DIRECTION_UP, upper);
        }
        if (runs[upper].right < runs[lower].right) {
            upper++;
        } else {
            lower++;
        }
    }
}

void path_add_row(struct path_regions *regions, const struct path_map *map, int32_t y)
{
    if (y == 0) {
        regions->shape = (struct grid){map->grid->width, map->grid->height, NULL};
        free(regions->rows);
        regions->rows = memory_allocate((size_t)map->grid->height + 1, sizeof *regions->rows);
        regions->rows[0] = 1;
        regions->run_count = 0;
    }
    scan_row(regions, map, y);
    regions->rows[y + 1] = regions->run_count + 1;
    if (y > 0) {
        link_row(regions, y);
    }
}

uint32_t path_run_of(const struct path_regions *regions, struct point cell)
{
    if (!grid_contains(&regions->shape, cell) ||
        regions->rows[cell.y] == regions->rows[cell.y + 1]) {
        return 0;
    }
    uint32_t found = regions->rows[cell.y];
    for (uint32_t count = regions->rows[cell.y + 1] - found; count > 1; count -= count / 2) {
        found += regions->runs[found + count / 2].left <= cell.x ? count / 2 : 0;
    }
    return regions->runs[found].left <= cell.x && cell.x <= regions->runs[found].right ? found : 0;
}

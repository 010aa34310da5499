#include "game/units/level/terrain.h"

#include "game/memory.h"
#include "game/search/runs/regions.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { CAVE_PASSES = 4, CAVE_MAJORITY = 5, ROOM_VISITED = 1 };

/* Rooms a corridor wide, with walls between. The last of each row and column takes the rest. */
struct maze {
    struct grid *field;
    struct grid rooms;
    int32_t pitch;
};

static int32_t count_rooms(int32_t length, int32_t pitch)
{
    return length < pitch ? 1 : (length + 1) / pitch;
}

static void fill(struct grid *field, struct point first, struct point end, uint8_t value)
{
    for (int32_t y = first.y; y < end.y; y++) {
        memset(&field->cells[grid_index(field, (struct point){first.x, y})], value,
               (size_t)(end.x - first.x));
    }
}

/* Clears two rooms, or one given twice, and the wall between them. */
static void join(const struct maze *maze, struct point a, struct point b)
{
    const struct point first = a.x + a.y < b.x + b.y ? a : b;
    const struct point last = a.x + a.y < b.x + b.y ? b : a;
    const struct point end = {
        last.x + 1 == maze->rooms.width ? maze->field->width : (last.x + 1) * maze->pitch - 1,
        last.y + 1 == maze->rooms.height ? maze->field->height : (last.y + 1) * maze->pitch - 1,
    };
    fill(maze->field, (struct point){first.x * maze->pitch, first.y * maze->pitch}, end, 0);
}

static enum direction choose_door(const struct maze *maze, struct point room, struct random *random)
{
    const struct path_map unvisited = {&maze->rooms, ROOM_VISITED};
    enum direction doors[DIRECTION_COUNT];
    int32_t count = 0;
    for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
        if (path_is_open(&unvisited, point_step(room, way))) {
            doors[count++] = way;
        }
    }
    return count == 0 ? DIRECTION_COUNT : doors[random_below(random, count)];
}

/* A random walk that backs out of dead ends. */
static void dig_tree(struct maze *maze, struct random *random)
{
    uint8_t *trail = memory_allocate(grid_size(&maze->rooms), sizeof *trail);
    size_t depth = 0;
    struct point room = {0, 0};
    join(maze, room, room);
    do {
        grid_set(&maze->rooms, room, ROOM_VISITED);
        const enum direction way = choose_door(maze, room, random);
        if (way != DIRECTION_COUNT) {
            join(maze, room, point_step(room, way));
            room = point_step(room, way);
            trail[depth++] = (uint8_t)way;
        } else if (depth > 0) {
            room = point_step(room, direction_opposite(trail[--depth]));
        }
    } while (depth > 0);
    free(trail);
}

static void dig_maze(struct grid *field, const struct units_level *level, struct random *random)
{
    const int32_t pitch = level->corridor + 1;
    struct maze maze = {
        field, grid_create(count_rooms(field->width, pitch), count_rooms(field->height, pitch)),
        pitch};
    memset(field->cells, UNITS_CUBE, grid_size(field));
    dig_tree(&maze, random);
    for (size_t i = 0; i < grid_size(&maze.rooms); i++) {
        if (random_chance(random, level->loops)) {
            const struct point room = grid_point(&maze.rooms, i);
            const enum direction way = (enum direction)random_below(random, DIRECTION_COUNT);
            const struct point next = point_step(room, way);
            join(&maze, room, grid_contains(&maze.rooms, next) ? next : room);
        }
    }
    grid_free(&maze.rooms);
}

/* Each cell follows the majority of the nine around it. Beyond the edge, the edge repeats. */
static void smooth(struct grid *field)
{
    struct grid before = grid_copy(field);
    const size_t width = (size_t)field->width;
    for (int32_t y = 0; y < field->height; y++) {
        uint8_t *after = field->cells + (size_t)y * width;
        const uint8_t *row = before.cells + (size_t)y * width;
        const uint8_t *above = y > 0 ? row - width : row;
        const uint8_t *below = y + 1 < field->height ? row + width : row;
        int32_t here = above[0] + row[0] + below[0];
        int32_t left = here;
        for (size_t x = 1; x < width; x++) {
            const int32_t right = above[x] + row[x] + below[x];
            after[x - 1] = left + here + right >= CAVE_MAJORITY;
            left = here;
            here = right;
        }
        after[width - 1] = left + 2 * here >= CAVE_MAJORITY;
    }
    grid_free(&before);
}

static void keep_largest_region(struct grid *field)
{
    struct path_regions *regions = path_regions_create();
    path_regions_update(regions, &(struct path_map){field, UNITS_CUBE});
    const int32_t largest = path_largest_region(regions);
    for (struct point cell = {0, 0}; cell.y < field->height; cell.y++) {
        int32_t region = PATH_NONE; /* it stays the same up to the next cube */
        for (cell.x = 0; cell.x < field->width; cell.x++) {
            if (grid_get(field, cell) != 0) {
                region = PATH_NONE;
            } else if (region == PATH_NONE) {
                region = path_region_of(regions, cell);
            }
            grid_set(field, cell, region == largest ? 0 : UNITS_CUBE);
        }
    }
    path_regions_destroy(regions);
}

static void dig_cave(struct grid *field, const struct units_level *level, struct random *random)
{
    /* A byte of randomness for each cell: there may be four million. */
    const int32_t threshold = level->rock * (UINT8_MAX + 1) / CHANCE_CERTAIN;
    const size_t size = grid_size(field);
    uint8_t *cells = field->cells;
    uint64_t bytes = 0;
    for (size_t i = 0; i < size; i++) {
        bytes = i % sizeof bytes == 0 ? random_next(random) : bytes >> CHAR_BIT;
        cells[i] = (uint8_t)bytes < threshold ? UNITS_CUBE : 0;
    }
    for (int32_t pass = 0; pass < CAVE_PASSES; pass++) {
        smooth(field);
    }
    grid_set(field, (struct point){field->width / 2, field->height / 2}, 0);
    keep_largest_region(field);
}

struct grid units_terrain_generate(const struct units_level *level, struct random *random)
{
    const int32_t side = random_between(random, level->side.low, level->side.high);
    struct grid field = grid_create(level->width == 0 ? side : level->width,
                                    level->height == 0 ? side : level->height);
    if (level->terrain == UNITS_TERRAIN_MAZE) {
        dig_maze(&field, level, random);
    } else if (level->terrain == UNITS_TERRAIN_CAVE) {
        dig_cave(&field, level, random);
    }
    return field;
}

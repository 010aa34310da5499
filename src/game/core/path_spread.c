/* Breadth-first search. The list of visited cells is its queue. */
#include "game/core/path_private.h"

/* Copies of what the inner loop reads, which the compiler can keep in registers. */
struct wave {
    const uint8_t *cells;
    uint32_t *scores;
    struct spot *end; /* of the queue */
    uint32_t score;   /* of the cells being added */
    uint8_t blocking;
};

static inline void offer(struct wave *wave, size_t index, int32_t x, int32_t y)
{
    if (wave->scores[index] < wave->score && (wave->cells[index] & wave->blocking) == 0) {
        wave->scores[index] = wave->score;
        *wave->end++ = (struct spot){(uint16_t)x, (uint16_t)y};
    }
}

static inline void expand(struct wave *wave, struct grid shape, struct point cell)
{
    const size_t index = grid_index(&shape, cell);
    if (cell.y > 0) {
        offer(wave, index - (size_t)shape.width, cell.x, cell.y - 1);
    }
    if (cell.y + 1 < shape.height) {
        offer(wave, index + (size_t)shape.width, cell.x, cell.y + 1);
    }
    if (cell.x > 0) {
        offer(wave, index - 1, cell.x - 1, cell.y);
    }
    if (cell.x + 1 < shape.width) {
        offer(wave, index + 1, cell.x + 1, cell.y);
    }
}

void path_spread_until(struct path_finder *finder, const struct path_map *map,
                       const struct point *sources, size_t count, int32_t limit, struct point goal)
{
    path_begin(finder, map->grid);
    const struct grid shape = finder->shape;
    struct wave wave = {map->grid->cells, finder->scores, finder->visited, finder->top, 0};
    for (size_t i = 0; i < count; i++) {
        if (grid_contains(&shape, sources[i])) {
            offer(&wave, grid_index(&shape, sources[i]), sources[i].x, sources[i].y);
        }
    }
    wave.blocking = map->blocking;
    const struct spot *next = finder->visited;
    for (int32_t distance = 0; distance < limit && next < wave.end; distance++) {
        wave.score--;
        for (const struct spot *ring_end = wave.end; next < ring_end; next++) {
            const struct point cell = {next->x, next->y};
            if (point_equal(cell, goal)) {
                finder->visited_count = (size_t)(next + 1 - finder->visited);
                return;
            }
            expand(&wave, shape, cell);
        }
    }
    finder->visited_count = (size_t)(wave.end - finder->visited);
}

void path_spread(struct path_finder *finder, const struct path_map *map,
                 const struct point *sources, size_t count, int32_t limit)
{
    path_spread_until(finder, map, sources, count, limit, (struct point){-1, -1});
}

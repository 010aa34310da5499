/* Breadth-first search. The list of visited cells is its queue. */
#include "game/search/spread.h"

#include "game/search/finder.h"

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

size_t path_spread_further(struct path_finder *finder, const struct path_map *map)
{
    const struct grid shape = finder->shape;
    const struct spot *next = finder->visited + finder->expanded;
    struct spot *ring_end = finder->visited + finder->visited_count;
    if (next == ring_end) {
        return 0;
    }
    const uint32_t score = finder->top - (uint32_t)++finder->radius;
    struct wave wave = {map->grid->cells, finder->scores, ring_end, score, map->blocking};
    for (; next < ring_end; next++) {
        expand(&wave, shape, (struct point){next->x, next->y});
    }
    finder->expanded = finder->visited_count;
    finder->visited_count = (size_t)(wave.end - finder->visited);
    return (size_t)(wave.end - ring_end);
}

void path_spread(struct path_finder *finder, const struct path_map *map,
                 const struct point *sources, size_t count, int32_t limit)
{
    path_begin(finder, map->grid);
    struct wave wave = {map->grid->cells, finder->scores, finder->visited, finder->top, 0};
    for (size_t i = 0; i < count; i++) {
        if (grid_contains(map->grid, sources[i])) {
            offer(&wave, grid_index(map->grid, sources[i]), sources[i].x, sources[i].y);
        }
    }
    finder->visited_count = (size_t)(wave.end - finder->visited);
    finder->expanded = 0;
    finder->radius = 0;
    while (finder->radius < limit && path_spread_further(finder, map) > 0) {
    }
}

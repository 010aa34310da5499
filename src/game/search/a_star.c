/*
 * A* without a heap. A step towards the goal leaves the estimate of the whole path as it is and any
 * other step adds 2, so two stacks hold every open cell in order: `now` and `later`.
 */
#include "game/search/a_star.h"

#include "game/search/finder.h"

/* Copies of what the inner loop reads, which the compiler can keep in registers. */
struct search {
    const uint8_t *cells;
    uint32_t *scores;
    struct spot *now; /* the tops of the stacks */
    struct spot *later;
    uint32_t top;
    uint8_t blocking;
};

static inline bool may_enter(const struct search *search, size_t index)
{
    return (search->cells[index] & search->blocking) == 0;
}

static inline void offer(struct search *search, size_t index, struct point cell, uint32_t score,
                         bool is_nearer)
{
    if (search->scores[index] < score && may_enter(search, index)) {
        search->scores[index] = score;
        const struct spot spot = {(uint16_t)cell.x, (uint16_t)cell.y};
        if (is_nearer) {
            *search->now++ = spot;
        } else {
            *search->later++ = spot;
        }
    }
}

static inline void expand(struct search *search, struct grid shape, struct point cell,
                          uint32_t score, struct point goal)
{
    const size_t index = grid_index(&shape, cell);
    const size_t row = (size_t)shape.width;
    if (cell.y > 0) {
        offer(search, index - row, (struct point){cell.x, cell.y - 1}, score, goal.y < cell.y);
    }
    if (cell.y + 1 < shape.height) {
        offer(search, index + row, (struct point){cell.x, cell.y + 1}, score, goal.y > cell.y);
    }
    if (cell.x > 0) {
        offer(search, index - 1, (struct point){cell.x - 1, cell.y}, score, goal.x < cell.x);
    }
    if (cell.x + 1 < shape.width) {
        offer(search, index + 1, (struct point){cell.x + 1, cell.y}, score, goal.x > cell.x);
    }
}

static struct search search_of(const struct path_finder *finder, const struct path_map *map)
{
    return (struct search){.cells = map->grid->cells,
                           .scores = finder->scores,
                           .now = finder->stacks[0],
                           .later = finder->stacks[1],
                           .top = finder->top,
                           .blocking = map->blocking};
}

int32_t path_a_star(struct path_finder *finder, const struct path_map *map, struct point start,
                    struct point goal)
{
    path_begin(finder, map->grid);
    if (!path_is_open(map, start) || !path_is_open(map, goal)) {
        return PATH_NONE;
    }
    const struct grid shape = finder->shape;
    struct search search = search_of(finder, map);
    struct spot *visited = finder->visited;
    int32_t estimate = point_distance(start, goal);
    offer(&search, grid_index(&shape, start), start, search.top, true);
    for (size_t side = 0; search.now > finder->stacks[side]; side ^= 1U, estimate += 2) {
        for (const struct spot *base = finder->stacks[side]; search.now > base;) {
            const struct spot spot = *--search.now;
            const struct point cell = {spot.x, spot.y};
            const uint32_t score = search.scores[grid_index(&shape, cell)];
            const int32_t ahead = point_distance(cell, goal);
            if ((int32_t)(search.top - score) + ahead != estimate) {
                continue; /* reached by a shorter way since it was stacked */
            }
            *visited++ = spot;
            if (ahead == 0) {
                finder->visited_count = (size_t)(visited - finder->visited);
                return estimate;
            }
            expand(&search, shape, cell, score - 1, goal);
        }
        search.now = search.later;
        search.later = finder->stacks[side];
    }
    finder->visited_count = (size_t)(visited - finder->visited);
    return PATH_NONE;
}

/* A walk along the distances that a search from `to` has left. */
struct walk {
    struct search search;
    struct grid shape;
    struct point from;
    struct point to;
    int32_t length;
};

/*
 * Whether a cell can be step number `taken` of a shortest path. The search stopped early and may
 * have missed such a cell, but only one that is `taken` from the start by Manhattan distance.
 */
static bool is_promising(const struct walk *walk, struct point cell, int32_t taken)
{
    if (!grid_contains(&walk->shape, cell)) {
        return false;
    }
    const size_t index = grid_index(&walk->shape, cell);
    const uint32_t score = walk->search.scores[index];
    const uint32_t wanted = walk->search.top - (uint32_t)(walk->length - taken);
    return score == wanted || (score < wanted && point_distance(walk->from, cell) == taken &&
                               point_distance(cell, walk->to) <= walk->length - taken &&
                               may_enter(&walk->search, index));
}

static enum direction choose_step(const struct walk *walk, struct point cell, int32_t taken)
{
    enum direction way = 0;
    while (way < DIRECTION_COUNT && !is_promising(walk, point_step(cell, way), taken + 1)) {
        way++;
    }
    return way;
}

static void take_walk(const struct walk *walk, uint8_t *steps)
{
    struct point cell = walk->from;
    for (int32_t taken = 0; taken < walk->length;) {
        enum direction way = choose_step(walk, cell, taken);
        if (way == DIRECTION_COUNT) {
            /* A blind alley: mark it with a score that no step wants, and back out. */
            walk->search.scores[grid_index(&walk->shape, cell)] = walk->search.top + 1;
            way = direction_opposite(steps[--taken]);
        } else {
            steps[taken++] = (uint8_t)way;
        }
        cell = point_step(cell, way);
    }
}

int32_t path_a_star_find(struct path_finder *finder, const struct path_map *map, struct point from,
                         struct point to, struct path *path)
{
    const int32_t length = path_a_star(finder, map, to, from);
    if (path != NULL && length > 0) {
        path_resize(path, (size_t)length);
        const struct walk walk = {search_of(finder, map), finder->shape, from, to, length};
        take_walk(&walk, path->steps);
    }
    return length;
}

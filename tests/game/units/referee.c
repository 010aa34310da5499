#include "game/units/referee.h"

#include <stdlib.h>

enum { CELL_BITS = 4 };

static bool same(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static bool is_floor(const struct grid *grid, struct point cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < grid->width && cell.y < grid->height &&
           (grid->cells[cell.y * grid->width + cell.x] & 1) == 0;
}

const char *referee_placing(const struct grid *grid, const struct point *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!is_floor(grid, cells[i])) {
            return "a cube";
        }
        for (size_t other = 0; other < i; other++) {
            if (same(cells[i], cells[other])) {
                return "a shared cell";
            }
        }
    }
    return NULL;
}

const char *referee_tick(const struct grid *grid, const struct point *before,
                         const struct point *after, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (abs(before[i].x - after[i].x) + abs(before[i].y - after[i].y) > 1) {
            return "a jump";
        }
        for (size_t other = 0; other < i; other++) {
            if (same(before[i], after[other]) && same(before[other], after[i])) {
                return "a swap";
            }
        }
    }
    return referee_placing(grid, after, count);
}

/* Breadth first over placings, each packed into a number. */
struct search {
    const struct grid *grid;
    size_t count;
    int16_t *ticks; /* by placing, plus 1 */
    uint32_t *queue;
    size_t queued;
    struct point before[REFEREE_UNIT_LIMIT];
    struct point after[REFEREE_UNIT_LIMIT];
};

static uint32_t pack(const struct search *search, const struct point *cells)
{
    uint32_t placing = 0;
    for (size_t i = 0; i < search->count; i++) {
        placing |= (uint32_t)(cells[i].y * search->grid->width + cells[i].x) << (CELL_BITS * i);
    }
    return placing;
}

static void meet(struct search *search, uint32_t placing, int16_t ticks)
{
    if (search->ticks[placing] == 0) {
        search->ticks[placing] = ticks;
        search->queue[search->queued++] = placing;
    }
}

static void try_moves(struct search *search, size_t unit, int16_t ticks)
{
    static const struct point moves[] = {{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    if (unit == search->count) {
        meet(search, pack(search, search->after), ticks);
        return;
    }
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        const struct point from = search->before[unit];
        search->after[unit] = (struct point){from.x + moves[i].x, from.y + moves[i].y};
        if (referee_tick(search->grid, search->before, search->after, unit + 1) == NULL) {
            try_moves(search, unit + 1, ticks);
        }
    }
}

int32_t referee_fewest_ticks(const struct grid *grid, const struct point *starts,
                             const struct point *goals, size_t count)
{
    const size_t placings = (size_t)1 << (CELL_BITS * count);
    struct search search = {grid, count};
    search.ticks = calloc(placings, sizeof *search.ticks);
    search.queue = calloc(placings, sizeof *search.queue);
    const uint32_t goal = pack(&search, goals);
    meet(&search, pack(&search, starts), 1);
    for (size_t next = 0; next < search.queued && search.ticks[goal] == 0; next++) {
        const uint32_t placing = search.queue[next];
        for (size_t i = 0; i < count; i++) {
            const int32_t cell = (int32_t)(placing >> (CELL_BITS * i)) % REFEREE_CELL_LIMIT;
            search.before[i] = (struct point){cell % grid->width, cell / grid->width};
        }
        try_moves(&search, 0, (int16_t)(search.ticks[placing] + 1));
    }
    const int32_t fewest = search.ticks[goal] - 1;
    free(search.ticks);
    free(search.queue);
    return fewest;
}

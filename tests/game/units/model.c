#include "game/units/model.h"

#include "game/memory.h"
#include "support/play.h"
#include "support/test.h"

#include <stdlib.h>

int32_t *model_distances(const struct grid *grid, struct point source)
{
    int32_t *distances = memory_allocate(grid_size(grid), sizeof *distances);
    struct point *queue = memory_allocate(grid_size(grid), sizeof *queue);
    for (size_t i = 0; i < grid_size(grid); i++) {
        distances[i] = PATH_NONE;
    }
    distances[grid_index(grid, source)] = 0;
    queue[0] = source;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point next = point_step(queue[head], way);
            if (grid_contains(grid, next) && (grid_get(grid, next) & 1) == 0 &&
                distances[grid_index(grid, next)] == PATH_NONE) {
                distances[grid_index(grid, next)] = distances[grid_index(grid, queue[head])] + 1;
                queue[tail++] = next;
            }
        }
    }
    free(queue);
    return distances;
}

int32_t model_distance(const struct grid *grid, struct point from, struct point to)
{
    int32_t *distances = model_distances(grid, from);
    const int32_t distance = distances[grid_index(grid, to)];
    free(distances);
    return (grid_get(grid, from) & 1) != 0 ? PATH_NONE : distance;
}

struct grid model_grid(struct random *random, int32_t width, int32_t height, int32_t percent)
{
    struct grid grid = grid_create(width, height);
    for (size_t i = 0; i < grid_size(&grid); i++) {
        grid.cells[i] = random_below(random, 100) < percent;
    }
    return grid;
}

struct point model_cell(struct random *random, const struct grid *grid)
{
    return grid_point(grid, (size_t)random_below(random, (int32_t)grid_size(grid)));
}

struct session *model_board(const char *rows)
{
    struct buffer text = {0};
    buffer_format(&text, "[units]\n[board]\n%s\n", rows);
    struct session *session = play_start(&units_rules, buffer_text(&text), 1);
    buffer_free(&text);
    return session;
}

const struct game_refusal *model_apply(struct session *session, enum units_verb verb,
                                       struct point cell)
{
    return session_apply(session, &(struct game_command){(int32_t)verb, 2, {cell.x, cell.y}});
}

void model_settle(struct session *session)
{
    while (session_settle(session) < GAME_SETTLED) {
    }
}

void model_refuses(const char *text, int32_t line, int32_t column, const char *words)
{
    struct game_error error;
    assert_null(play_try_level(&units_rules, text, &error));
    assert_contains(error.cause, words);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
}

void model_refuses_save(const struct session *session, const char *old, const char *new)
{
    struct game_error error;
    if (play_tampered(session, old, new, &error) != NULL) {
        fail_msg("a save with '%s' for '%s' was loaded", new, old);
    }
    assert_int_equal(error.fault, GAME_FAULT_DAMAGED);
}

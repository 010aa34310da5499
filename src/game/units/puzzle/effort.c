#include "game/units/puzzle/effort.h"

#include <string.h>

enum { CELL_LIMIT = COURSE_SIDE_LIMIT * COURSE_SIDE_LIMIT };

/* A step towards the goal keeps the estimate and any other adds 2, so two stacks do for a heap. */
struct leg {
    const struct grid *field;
    uint16_t distances[CELL_LIMIT];
    struct point stacks[2][CELL_LIMIT];
    size_t counts[2];
};

static inline void offer(struct leg *leg, struct point cell, int32_t distance, size_t stack)
{
    const size_t index = grid_index(leg->field, cell);
    if (grid_contains(leg->field, cell) && leg->distances[index] > distance &&
        (leg->field->cells[index] & UNITS_CUBE) == 0) {
        leg->distances[index] = (uint16_t)distance;
        leg->stacks[stack][leg->counts[stack]++] = cell;
    }
}

static int32_t walk_leg(const struct grid *field, struct point start, struct point goal,
                        int64_t *effort)
{
    struct leg leg;
    leg.field = field;
    memset(leg.counts, 0, sizeof leg.counts);
    memset(leg.distances, UINT8_MAX, grid_size(field) * sizeof *leg.distances);
    offer(&leg, start, 0, 0);
    int32_t estimate = point_distance(start, goal);
    for (size_t now = 0; leg.counts[now] > 0; now ^= 1U, estimate += 2) {
        while (leg.counts[now] > 0) {
            const struct point cell = leg.stacks[now][--leg.counts[now]];
            const int32_t distance = leg.distances[grid_index(field, cell)];
            if (distance + point_distance(cell, goal) != estimate) {
                continue; /* reached by a shorter way since it was stacked */
            }
            ++*effort;
            if (distance == estimate) {
                return distance;
            }
            offer(&leg, point_step(cell, DIRECTION_UP), distance + 1, now ^ (goal.y >= cell.y));
            offer(&leg, point_step(cell, DIRECTION_DOWN), distance + 1, now ^ (goal.y <= cell.y));
            offer(&leg, point_step(cell, DIRECTION_LEFT), distance + 1, now ^ (goal.x >= cell.x));
            offer(&leg, point_step(cell, DIRECTION_RIGHT), distance + 1, now ^ (goal.x <= cell.x));
        }
    }
    return PATH_NONE;
}

int32_t effort_walk(const struct course *course, const struct grid *field, struct course_walk *walk,
                    int64_t *effort)
{
    if (course->is_priced) {
        *effort += (int64_t)grid_size(field) * (course->stop_count - 1);
        return course_walk(walk, course, field);
    }
    int32_t length = 0;
    for (int32_t i = 1; i < course->stop_count; i++) {
        ++*effort;
        const int32_t leg = walk_leg(field, course->stops[i], course->stops[i - 1], effort);
        if (leg == PATH_NONE) {
            return PATH_NONE;
        }
        length += leg;
    }
    return length;
}

/* Looking back at a search. A cell has a few leads at most, so any step is as near as the last. */
#include "game/search/methods/explorer_private.h"

#include "game/memory.h"

#include <stdlib.h>

static int32_t taken(const struct explorer *explorer, int32_t step)
{
    return step < explorer->result.steps ? step : explorer->result.steps;
}

static int32_t lead_on_side(const struct explorer *explorer, enum side side, struct point cell,
                            int32_t step)
{
    int32_t index = explorer_find(explorer, side, cell);
    while (index != LEAD_NONE && explorer->leads[index].opened > step) {
        index = explorer->leads[index].replaced;
    }
    return index;
}

static enum standing standing_of(const struct explorer *explorer, int32_t index, int32_t step)
{
    if (index == LEAD_NONE) {
        return STANDING_UNSEEN;
    }
    return explorer->leads[index].closed <= taken(explorer, step) ? STANDING_CLOSED : STANDING_OPEN;
}

/* Where both halves of a search know a cell, it belongs to the one that has done more with it. */
static int32_t lead_at(const struct explorer *explorer, struct point cell, int32_t step)
{
    const int32_t forward = lead_on_side(explorer, SIDE_START, cell, step);
    if (!explorer->method->from_both_ends) {
        return forward;
    }
    const int32_t backward = lead_on_side(explorer, SIDE_GOAL, cell, step);
    return standing_of(explorer, backward, step) > standing_of(explorer, forward, step) ? backward
                                                                                        : forward;
}

static struct sighting sighting_of(const struct explorer *explorer, int32_t index, int32_t step)
{
    if (index == LEAD_NONE) {
        return (struct sighting){STANDING_UNSEEN};
    }
    const struct lead *lead = &explorer->leads[index];
    const int64_t h = explorer_guess(explorer, lead_cell(lead));
    return (struct sighting){.standing = standing_of(explorer, index, step),
                             .cell = lead_cell(lead),
                             .parent = lead_cell(&explorer->leads[lead->parent]),
                             .g = lead->g,
                             .h = h,
                             .f = (explorer->method->uses_g ? lead->g : 0) + h};
}

enum standing explorer_standing(const struct explorer *explorer, struct point cell, int32_t step)
{
    return standing_of(explorer, lead_at(explorer, cell, step), step);
}

bool explorer_is_from_goal(const struct explorer *explorer, struct point cell, int32_t step)
{
    const int32_t index =
        explorer->method->from_both_ends ? lead_at(explorer, cell, step) : LEAD_NONE;
    return index != LEAD_NONE && explorer->leads[index].side == SIDE_GOAL;
}

struct sighting explorer_sight(const struct explorer *explorer, struct point cell, int32_t step)
{
    return sighting_of(explorer, lead_at(explorer, cell, step), step);
}

struct sighting explorer_visit(const struct explorer *explorer, int32_t step)
{
    return sighting_of(explorer, explorer->steps[taken(explorer, step)].lead, step);
}

int32_t explorer_opened(const struct explorer *explorer, int32_t step,
                        struct sighting opened[MOVE_LIMIT])
{
    step = taken(explorer, step);
    const int32_t first = step == 0 ? 0 : explorer->steps[step - 1].lead_count;
    const int32_t count = explorer->steps[step].lead_count - first;
    for (int32_t i = 0; i < count; i++) {
        opened[i] = sighting_of(explorer, first + i, step);
    }
    return count;
}

int32_t explorer_open_count(const struct explorer *explorer, int32_t step)
{
    return explorer->steps[taken(explorer, step)].open_count;
}

/* Hands over the cells after `from` on the line to `to`, which a jump passes over. */
static void trace_line(struct point from, struct point to, struct tracer tracer)
{
    const struct point heading = moves_heading(from, to);
    while (!point_equal(from, to)) {
        from = (struct point){from.x + heading.x, from.y + heading.y};
        tracer.visit(tracer.context, from);
    }
}

static void trace_parents(const struct lead *leads, int32_t index, struct tracer tracer)
{
    for (; leads[index].parent != index; index = leads[index].parent) {
        trace_line(lead_cell(&leads[index]), lead_cell(&leads[leads[index].parent]), tracer);
    }
}

void explorer_trace_back(const struct explorer *explorer, struct point cell, int32_t step,
                         struct tracer tracer)
{
    const int32_t index = lead_at(explorer, cell, step);
    if (index != LEAD_NONE) {
        tracer.visit(tracer.context, cell);
        trace_parents(explorer->leads, index, tracer);
    }
}

struct trail {
    struct point *cells;
    size_t count;
    size_t capacity;
};

static void extend(void *context, struct point cell)
{
    struct trail *trail = context;
    trail->cells = memory_reserve(trail->cells, &trail->capacity, trail->count + 1, sizeof cell);
    trail->cells[trail->count++] = cell;
}

void explorer_trace_path(const struct explorer *explorer, struct tracer tracer)
{
    if (explorer->result.outcome != OUTCOME_FOUND) {
        return;
    }
    const int32_t *meeting = explorer->meeting;
    struct trail backwards = {0};
    extend(&backwards, lead_cell(&explorer->leads[meeting[SIDE_START]]));
    trace_parents(explorer->leads, meeting[SIDE_START], (struct tracer){extend, &backwards});
    while (backwards.count > 0) {
        tracer.visit(tracer.context, backwards.cells[--backwards.count]);
    }
    free(backwards.cells);
    if (meeting[SIDE_GOAL] != LEAD_NONE) {
        trace_parents(explorer->leads, meeting[SIDE_GOAL], tracer);
    }
}

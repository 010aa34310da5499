#include "game/search/methods/explorer_private.h"

#include "game/memory.h"

#include <stdlib.h>

enum { RANK_SHIFT = 32, RANK_DROPPED_BITS = 12 }; /* what is left of any h fits in half a rank */

struct explorer *explorer_create(void)
{
    return memory_allocate(1, sizeof(struct explorer));
}

void explorer_destroy(struct explorer *explorer)
{
    if (explorer == NULL) {
        return;
    }
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        free(explorer->newest[side]);
        free(explorer->queues[side].items);
    }
    free(explorer->leads);
    free(explorer->steps);
    free(explorer);
}

static bool is_before(struct queued a, struct queued b)
{
    return (a.f < b.f) | ((a.f == b.f) & (a.rank < b.rank));
}

/* Fills a gap in the heap with an item, which rises as far as it belongs. */
static void queue_fill(struct queue *queue, size_t gap, struct queued item)
{
    for (; gap > 0 && is_before(item, queue->items[(gap - 1) / 2]); gap = (gap - 1) / 2) {
        queue->items[gap] = queue->items[(gap - 1) / 2];
    }
    queue->items[gap] = item;
}

static void queue_drop_first(struct queue *queue)
{
    size_t gap = 0;
    queue->count--;
    for (size_t child = 1; child < queue->count; child = 2 * gap + 1) {
        child += is_before(queue->items[child + 1], queue->items[child]);
        queue->items[gap] = queue->items[child];
        gap = child;
    }
    queue_fill(queue, gap, queue->items[queue->count]);
}

/* The open lead that is next on one side, or LEAD_NONE. */
static int32_t next_lead(struct explorer *explorer, enum side side)
{
    struct queue *queue = &explorer->queues[side];
    for (; queue->count > 0; queue_drop_first(queue)) {
        const int32_t index = (int32_t)(queue->items[0].rank & UINT32_MAX);
        const struct lead *lead = &explorer->leads[index];
        if (lead->closed == STEP_NEVER && explorer_find(explorer, side, lead_cell(lead)) == index) {
            return index;
        }
    }
    return LEAD_NONE;
}

int64_t explorer_guess(const struct explorer *explorer, struct point cell)
{
    if (!explorer->method->uses_h) {
        return 0;
    }
    const int64_t across = abs(cell.x - explorer->plan.goal.x);
    const int64_t down = abs(cell.y - explorer->plan.goal.y);
    const int64_t h =
        explorer->heuristic->guess(across > down ? across : down, across > down ? down : across);
    return explorer->method->weighs_h ? h * explorer->plan.tactic.weight / WEIGHT_PLAIN : h;
}

static int64_t meeting_cost(const struct explorer *explorer)
{
    const int32_t *meeting = explorer->meeting;
    return meeting[SIDE_GOAL] == LEAD_NONE
               ? INT64_MAX
               : explorer->leads[meeting[SIDE_START]].g + explorer->leads[meeting[SIDE_GOAL]].g;
}

static void note_meeting(struct explorer *explorer, int32_t index)
{
    const struct lead *lead = &explorer->leads[index];
    const enum side far = lead->side == SIDE_START ? SIDE_GOAL : SIDE_START;
    const int32_t other = explorer_find(explorer, far, lead_cell(lead));
    if (other != LEAD_NONE && lead->g + explorer->leads[other].g < meeting_cost(explorer)) {
        explorer->meeting[lead->side] = index;
        explorer->meeting[far] = other;
    }
}

static void open_lead(struct explorer *explorer, struct lead lead)
{
    const int32_t index = explorer->lead_count++;
    const int64_t h = explorer_guess(explorer, lead_cell(&lead));
    struct queue *queue = &explorer->queues[lead.side];
    explorer->leads[index] = lead;
    explorer->newest[lead.side][grid_index(&explorer->plan.terrain.grid, lead_cell(&lead))] = index;
    explorer->open_count += lead.replaced == LEAD_NONE;
    queue_fill(queue, queue->count++,
               (struct queued){(explorer->method->uses_g ? lead.g : 0) + h,
                               (uint64_t)h >> RANK_DROPPED_BITS << RANK_SHIFT | (uint32_t)index});
    if (explorer->method->from_both_ends) {
        note_meeting(explorer, index);
    }
}

/* Makes room for all that one step can add. */
static void reserve(struct explorer *explorer, enum side side)
{
    struct queue *queue = &explorer->queues[side];
    queue->items = memory_reserve(queue->items, &queue->capacity, queue->count + MOVE_LIMIT,
                                  sizeof *queue->items);
    explorer->leads =
        memory_reserve(explorer->leads, &explorer->lead_capacity,
                       (size_t)explorer->lead_count + MOVE_LIMIT, sizeof *explorer->leads);
}

static void record_step(struct explorer *explorer, int32_t lead)
{
    const size_t step = (size_t)explorer->result.steps;
    explorer->steps = memory_reserve(explorer->steps, &explorer->step_capacity, step + 1,
                                     sizeof *explorer->steps);
    explorer->steps[step] = (struct step){lead, explorer->lead_count, explorer->open_count};
}

static void open_end(struct explorer *explorer, enum side side, struct point cell)
{
    reserve(explorer, side);
    open_lead(explorer, (struct lead){0, (int16_t)cell.x, (int16_t)cell.y, explorer->lead_count,
                                      LEAD_NONE, 0, STEP_NEVER, side});
}

void explorer_begin(struct explorer *explorer, const struct expedition *expedition)
{
    const struct terrain *terrain = &expedition->terrain;
    const size_t size = grid_size(&terrain->grid);
    for (enum side side = 0; side < SIDE_COUNT; side++) {
        if (size > explorer->newest_capacity) {
            free(explorer->newest[side]);
            explorer->newest[side] = memory_allocate(size, sizeof *explorer->newest[side]);
        }
        explorer->queues[side].count = 0;
        explorer->meeting[side] = LEAD_NONE;
    }
    explorer->newest_capacity = size > explorer->newest_capacity ? size : explorer->newest_capacity;
    explorer->plan = *expedition;
    explorer->method = &method_table[expedition->tactic.method];
    explorer->heuristic = heuristic_resolve(expedition->tactic.heuristic, terrain->diagonals);
    explorer->result = (struct search_result){.cost = COST_NONE};
    explorer->lead_count = 0;
    explorer->open_count = 0;
    if (terrain_price(terrain, expedition->start) != 0 &&
        terrain_price(terrain, expedition->goal) != 0) {
        open_end(explorer, SIDE_START, expedition->start);
        if (explorer->method->from_both_ends) {
            open_end(explorer, SIDE_GOAL, expedition->goal);
        }
    }
    record_step(explorer, LEAD_NONE);
}

static int64_t line_length(struct point from, struct point to)
{
    const int64_t across = abs(to.x - from.x);
    const int64_t down = abs(to.y - from.y);
    return across != 0 && down != 0 ? across * COST_DIAGONAL : (across + down) * COST_STRAIGHT;
}

/* What the method takes a move to cost. The goal's side walks each move backwards. */
static int64_t move_cost(const struct explorer *explorer, const struct lead *from, struct point to)
{
    if (explorer->method->counts_steps) {
        return COST_STRAIGHT;
    }
    const struct point entered = from->side == SIDE_START ? to : lead_cell(from);
    return line_length(lead_cell(from), to) *
           (explorer->method->is_blind ? 1 : terrain_price(&explorer->plan.terrain, entered));
}

/* A closed cell is never opened again: no exact method needs that, and the others are for speed. */
static void expand(struct explorer *explorer, int32_t index)
{
    const struct lead from = explorer->leads[index];
    struct moves moves;
    if (explorer->method->jumps) {
        moves_jump(&explorer->plan.terrain, lead_cell(&explorer->leads[from.parent]),
                   lead_cell(&from), explorer->plan.goal, &moves);
    } else {
        moves_step(&explorer->plan.terrain, lead_cell(&from), &moves);
    }
    explorer->result.scanned += moves.scanned;
    reserve(explorer, from.side);
    for (int32_t i = 0; i < moves.count; i++) {
        const struct point cell = moves.cells[i];
        const int32_t known = explorer_find(explorer, from.side, cell);
        if (known != LEAD_NONE && explorer->leads[known].closed != STEP_NEVER) {
            continue;
        }
        const int64_t g = from.g + move_cost(explorer, &from, cell);
        if (known == LEAD_NONE || g < explorer->leads[known].g) {
            open_lead(explorer, (struct lead){g, (int16_t)cell.x, (int16_t)cell.y, index, known,
                                              from.closed, STEP_NEVER, from.side});
        }
    }
}

struct bill {
    const struct terrain *terrain;
    struct point last;
    int64_t total;
};

static void pay(void *context, struct point cell)
{
    struct bill *bill = context;
    bill->total += line_length(bill->last, cell) * terrain_price(bill->terrain, cell);
    bill->last = cell;
}

static void finish(struct explorer *explorer)
{
    if (explorer->meeting[SIDE_START] == LEAD_NONE) {
        explorer->result.outcome = OUTCOME_NO_PATH;
        return;
    }
    struct bill bill = {&explorer->plan.terrain, explorer->plan.start, 0};
    explorer->result.outcome = OUTCOME_FOUND;
    explorer_trace_path(explorer, (struct tracer){pay, &bill});
    explorer->result.cost = bill.total;
}

/* From both ends, it is over once the two frontiers are further apart than the best meeting. */
static int32_t choose_lead(struct explorer *explorer)
{
    const int32_t forward = next_lead(explorer, SIDE_START);
    if (!explorer->method->from_both_ends || forward == LEAD_NONE) {
        return forward;
    }
    const int32_t backward = next_lead(explorer, SIDE_GOAL);
    const struct lead *leads = explorer->leads;
    if (backward == LEAD_NONE || leads[forward].g + leads[backward].g >= meeting_cost(explorer)) {
        return LEAD_NONE;
    }
    return leads[backward].g < leads[forward].g ? backward : forward;
}

static void take_step(struct explorer *explorer)
{
    const int32_t index = choose_lead(explorer);
    if (index == LEAD_NONE) {
        finish(explorer);
        return;
    }
    struct lead *lead = &explorer->leads[index];
    queue_drop_first(&explorer->queues[lead->side]);
    lead->closed = ++explorer->result.steps;
    explorer->open_count--;
    if (!explorer->method->from_both_ends && point_equal(lead_cell(lead), explorer->plan.goal)) {
        explorer->meeting[SIDE_START] = index;
        finish(explorer);
    } else {
        expand(explorer, index);
    }
    record_step(explorer, index);
}

bool explorer_run(struct explorer *explorer, int64_t effort)
{
    struct search_result *result = &explorer->result;
    const int64_t before = result->scanned;
    while (result->outcome == OUTCOME_PENDING && result->scanned - before < effort) {
        take_step(explorer);
        if (result->outcome == OUTCOME_PENDING && result->steps == explorer->plan.step_limit) {
            result->outcome = OUTCOME_AT_LIMIT;
        }
    }
    return result->outcome != OUTCOME_PENDING;
}

struct search_result explorer_result(const struct explorer *explorer)
{
    return explorer->result;
}

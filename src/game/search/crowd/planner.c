#include "game/search/crowd/planner.h"

#include "game/memory.h"
#include "game/search/crowd/corridor.h"
#include "game/search/crowd/distances.h"
#include "game/search/crowd/lacam.h"
#include "game/search/crowd/shorten.h"

#include <stdlib.h>

enum {
    /* Districts share these two by their numbers of units. */
    PATIENCE = 30000000, /* moves tried for a first plan */
    LEAST_EFFORT = 200000,
    SHORTENED_STEP_LIMIT = 4000000,
};

enum phase { PHASE_BEGIN, PHASE_SURVEY, PHASE_MEASURE, PHASE_SOLVE, PHASE_SHORTEN, PHASE_DONE };

struct planner {
    struct crowd_task *task;
    enum phase phase;
    size_t answered; /* units */
    struct surveyor surveyor;
    struct distances *distances;
    struct lacam *lacam;
    struct shortener *shortener;
};

struct planner *planner_create(struct crowd_task *task)
{
    struct planner *planner = memory_allocate(1, sizeof *planner);
    planner->task = task;
    planner->surveyor = surveyor_create(task);
    for (size_t i = 0; i < task->count; i++) {
        task->units[i].trip.arrival = task->units[i].wading;
    }
    return planner;
}

static void drop_tools(struct planner *planner)
{
    shortener_destroy(planner->shortener);
    lacam_destroy(planner->lacam);
    distances_destroy(planner->distances);
    planner->shortener = NULL;
    planner->lacam = NULL;
    planner->distances = NULL;
}

void planner_destroy(struct planner *planner)
{
    if (planner != NULL) {
        drop_tools(planner);
        surveyor_free(&planner->surveyor);
        free(planner);
    }
}

static int64_t share_of(const struct planner *planner, int64_t whole)
{
    return whole * (int64_t)planner->surveyor.district.count / (int64_t)planner->task->count;
}

static enum phase conclude(struct planner *planner, enum crowd_verdict verdict)
{
    const struct district *district = &planner->surveyor.district;
    for (size_t i = 0; i < district->count; i++) {
        district->residents[i].unit->verdict = verdict;
    }
    planner->answered += district->count;
    drop_tools(planner);
    return PHASE_BEGIN;
}

static enum phase survey(struct planner *planner, int64_t *fuel)
{
    struct district *district = &planner->surveyor.district;
    if (!surveyor_advance(&planner->surveyor, fuel)) {
        return PHASE_SURVEY;
    }
    if (corridor_is_hopeless(district)) {
        return conclude(planner, CROWD_IMPOSSIBLE);
    }
    planner->distances = distances_create(district);
    return planner->distances == NULL ? conclude(planner, CROWD_GAVE_UP) : PHASE_MEASURE;
}

static enum phase measure(struct planner *planner, int64_t *fuel)
{
    if (!distances_advance(planner->distances, fuel)) {
        return PHASE_MEASURE;
    }
    planner->lacam = lacam_create(&planner->surveyor.district, share_of(planner, PATIENCE));
    return PHASE_SOLVE;
}

static enum phase solve(struct planner *planner, int64_t *fuel)
{
    const struct district *district = &planner->surveyor.district;
    enum crowd_verdict verdict = CROWD_SOLVED;
    if (!lacam_advance(planner->lacam, fuel, &verdict)) {
        return PHASE_SOLVE;
    }
    if (verdict != CROWD_SOLVED) {
        return conclude(planner, verdict);
    }
    lacam_destroy(planner->lacam);
    planner->lacam = NULL;
    int64_t steps = 0;
    for (size_t i = 0; i < district->count; i++) {
        steps += (int64_t)district->residents[i].unit->trip.count;
    }
    /* A large plan gets about as much work again as it took. A vast one is left as it is. */
    if (steps > SHORTENED_STEP_LIMIT) {
        return conclude(planner, CROWD_SOLVED);
    }
    const int64_t least = share_of(planner, LEAST_EFFORT);
    planner->shortener = shortener_create(district, steps > least ? steps : least);
    return PHASE_SHORTEN;
}

static enum phase advance_phase(struct planner *planner, int64_t *fuel)
{
    switch (planner->phase) {
    case PHASE_BEGIN:
        return surveyor_begin(&planner->surveyor) ? PHASE_SURVEY : PHASE_DONE;
    case PHASE_SURVEY:
        return survey(planner, fuel);
    case PHASE_MEASURE:
        return measure(planner, fuel);
    case PHASE_SOLVE:
        return solve(planner, fuel);
    default:
        return shortener_advance(planner->shortener, fuel) ? conclude(planner, CROWD_SOLVED)
                                                           : PHASE_SHORTEN;
    }
}

bool planner_advance(struct planner *planner, int64_t *fuel)
{
    while (planner->phase != PHASE_DONE && *fuel > 0) {
        planner->phase = advance_phase(planner, fuel);
    }
    return planner->phase == PHASE_DONE;
}

int32_t planner_progress(const struct planner *planner, int32_t scale)
{
    int32_t within = 0;
    if (planner->phase == PHASE_MEASURE) {
        within = distances_progress(planner->distances, scale / 2);
    } else if (planner->phase == PHASE_SOLVE) {
        within = scale / 2;
    } else if (planner->phase == PHASE_SHORTEN) {
        within = scale / 2 + shortener_progress(planner->shortener, scale / 2);
    }
    const int64_t answered = (int64_t)planner->answered;
    return planner->phase == PHASE_DONE || planner->task->count == 0
               ? scale
               : (int32_t)(scale * answered / (int64_t)planner->task->count +
                           share_of(planner, within));
}

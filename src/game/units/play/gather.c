/*
 * Two ways to the same best assignment. Lists of near offers are quickest while seekers mostly want
 * different prizes. If they have done as much work as a full table would take, the table takes
 * over. Its prices stay with the errands, so after a change it can mend its answer.
 */
#include "game/units/play/gather.h"

#include "game/memory.h"
#include "game/units/play/gather_table.h"

#include <stdlib.h>

/* Which way is taken decides between equally good answers, so these are part of the rules. */
enum {
    LEAST_PATIENCE = 1 << 18,
    HASTE_IN_MENDING = 64, /* divides the patience when the last answer came from a table */
    EARLY_CHECK = 16,      /* with this fraction of the patience spent, ... */
    EARLY_PROGRESS = GAME_SETTLED / 4, /* ... the lists must have come so far */
};

struct gathering {
    struct market market;
    struct assignment *lists; /* NULL once the table has taken over */
    struct gather_table *table;
    int64_t patience; /* the work after which the lists give way */
    int64_t check;    /* the work after which they are next judged */
    int32_t progress;
    int32_t progress_of_lists;
};

static void begin_lists(struct gathering *gathering)
{
    const struct assign_problem problem = market_problem(&gathering->market);
    gathering->lists = assign_create(&problem);
    gathering->check = INT64_MAX;
}

static bool has_prices(const struct units *units)
{
    for (size_t i = 0; i < units->count; i++) {
        if (units->walkers[i].errand.price != 0) {
            return true;
        }
    }
    return false;
}

struct gathering *gathering_create(const struct units *units)
{
    struct gathering *gathering = memory_allocate(1, sizeof *gathering);
    gathering->market = market_create(units);
    begin_lists(gathering);
    const int64_t effort = gather_table_effort(&gathering->market);
    /* Version 1 of the rules had only the lists, and the table breaks ties in another way. */
    if (units->rules_version != 1 && effort != GATHER_TABLE_TOO_LARGE) {
        /* Over mud, measuring is most of the table's work, and mending saves none of it. */
        const bool mends = has_prices(units) && !units_is_priced(units);
        const int64_t patience = mends ? effort / HASTE_IN_MENDING : effort;
        gathering->patience = LEAST_PATIENCE + patience;
        gathering->check = LEAST_PATIENCE + patience / EARLY_CHECK;
    }
    return gathering;
}

void gathering_destroy(struct gathering *gathering)
{
    if (gathering != NULL) {
        assign_destroy(gathering->lists);
        gather_table_destroy(gathering->table);
        market_free(&gathering->market);
        free(gathering);
    }
}

static void judge_lists(struct gathering *gathering)
{
    if (gathering->check < gathering->patience &&
        assign_progress(gathering->lists, GAME_SETTLED) >= EARLY_PROGRESS) {
        gathering->check = gathering->patience;
        return;
    }
    assign_destroy(gathering->lists);
    gathering->lists = NULL;
    gathering->progress_of_lists = gathering->progress;
    gathering->table = gather_table_create(&gathering->market);
}

/* A slice ends at the check, so that it finds the lists the same whatever the budgets were. */
static int32_t advance_lists(struct gathering *gathering, size_t budget)
{
    const int64_t left = gathering->check - assign_work(gathering->lists);
    if (left <= 0) {
        judge_lists(gathering);
        return 0;
    }
    assign_advance(gathering->lists, budget < (uint64_t)left ? budget : (size_t)left);
    return assign_progress(gathering->lists, GAME_SETTLED);
}

static int32_t advance_table(struct gathering *gathering, size_t budget)
{
    const enum dense_status status = gather_table_advance(gathering->table, budget);
    if (status == DENSE_OUT_OF_RANGE) {
        gather_table_destroy(gathering->table);
        gathering->table = NULL;
        begin_lists(gathering);
        return 0;
    }
    const int32_t before = gathering->progress_of_lists;
    return status == DENSE_SOLVED
               ? GAME_SETTLED
               : before + gather_table_progress(gathering->table, GAME_SETTLED - before);
}

int32_t gathering_advance(struct gathering *gathering, size_t budget)
{
    if (gathering->progress < GAME_SETTLED) {
        const int32_t progress = gathering->lists != NULL ? advance_lists(gathering, budget)
                                                          : advance_table(gathering, budget);
        gathering->progress = progress > gathering->progress ? progress : gathering->progress;
    }
    return gathering->progress;
}

void gathering_hand_out(const struct gathering *gathering, struct walker *walkers)
{
    if (gathering->lists == NULL) {
        gather_table_hand_out(gathering->table, walkers);
        return;
    }
    for (int32_t i = 0; i < gathering->market.seeker_count; i++) {
        market_hand_out(&gathering->market, i, assign_result(gathering->lists, i).prize, 0,
                        walkers);
    }
}

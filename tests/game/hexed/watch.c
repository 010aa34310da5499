#include "game/hexed/watch.h"

#include "game/hexed/floor/floor.h"
#include "game/hexed/state.h"
#include "game/memory.h"
#include "game/session.h"

#include <stdlib.h>
#include <string.h>

static bool same_event(const struct game_event *a, const struct game_event *b)
{
    return a->type == b->type && a->id == b->id && a->other == b->other &&
           point_equal(a->from, b->from) && point_equal(a->to, b->to) && a->amount == b->amount &&
           a->total == b->total && a->kind == b->kind && a->detail == b->detail;
}

static bool was_in_sight(const struct hexed_state *before, int32_t id)
{
    struct hexed_enemy_view enemy;
    for (int32_t cursor = 0; hexed_next_enemy(before, &cursor, &enemy);) {
        if (enemy.id == id) {
            return true;
        }
    }
    return false;
}

static void check_preview(const struct hexed_state *before, const struct game_events *preview,
                          const struct game_events *outcome, struct watch_report *report)
{
    size_t shown = 0;
    for (size_t i = 0; i < outcome->count; i++) {
        const struct game_event *event = &outcome->items[i];
        const bool wound = event->type == HEXED_EVENT_HURT && event->id == HEXED_HERO;
        const bool by_enemy = wound && event->other > 0;
        if (by_enemy && event->secret == was_in_sight(before, event->other)) {
            report->fault = "a preview hid a seen enemy's blow, or showed an unseen one's";
        }
        report->ambushes += wound && event->secret;
        if (!event->secret &&
            (shown == preview->count || !same_event(event, &preview->items[shown++]))) {
            report->fault = "the outcome is not what the preview showed";
        }
    }
    if (shown != preview->count) {
        report->fault = "the preview showed something that did not happen";
    }
}

static void check_floor(const struct hexed_state *state, struct watch_report *report)
{
    const struct floor_orders orders = floor_orders_plain(-1);
    struct floor_plan plan = floor_plan_create(state->level, state->seed, state->floor,
                                               state->level->tuning.size, &orders);
    if (memcmp(plan.terrain.cells, state->terrain.cells, grid_size(&plan.terrain)) != 0 ||
        plan.placement_count != (size_t)state->enemy_count + (size_t)state->object_count) {
        report->fault = "the floor is not the one that its seed and number give";
    }
    floor_plan_free(&plan);
}

struct watch_report watch_run(struct level *level, const struct game_bot *bot, uint32_t seed)
{
    struct session *session = session_create(level, &(struct session_start){.seed = seed});
    void *memory = memory_allocate(1, bot->memory_size);
    struct random random = random_stream(seed, 0);
    struct watch_report report = {0};
    struct game_events preview = {0};
    struct hexed_state before = {0};
    struct game_command command;
    while (!session_status(session).over && report.moves++ < hexed_rules.bot_move_limit &&
           bot->choose(session_state(session), memory, &random, &command)) {
        hexed_state_assign(&before, session_state(session));
        const struct game_refusal *foreseen = session_preview(session, &command, &preview);
        if (session_apply(session, &command) != foreseen) {
            report.fault = "the preview and the move were not refused alike";
        }
        report.refused += foreseen != NULL;
        check_preview(&before, &preview, session_events(session), &report);
        const struct hexed_state *after = session_state(session);
        if (after->floor != before.floor && !after->won) {
            check_floor(after, &report);
        }
    }
    report.status = session_status(session);
    if (!report.status.over) {
        report.fault = "the run did not end";
    }
    hexed_state_release(&before);
    events_free(&preview);
    free(memory);
    session_destroy(session);
    return report;
}

#include "game/hexed/bots/watch.h"

#include "game/hexed/floor/floor.h"
#include "game/hexed/world/query.h"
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
    bool lost = false;
    for (size_t i = 0; i < outcome->count; i++) {
        const struct game_event *event = &outcome->items[i];
        const bool wound = event->type == HEXED_EVENT_HURT && event->id == HEXED_HERO;
        const bool by_enemy = wound && event->other > 0;
        /* What follows a throw onto unseen ground would tell how far that ground goes. */
        lost |= event->type == HEXED_EVENT_THROWN && event->id == HEXED_HERO &&
                !hexed_cell_is(before, event->to, CELL_SEEN);
        if (by_enemy && event->secret == (was_in_sight(before, event->other) && !lost)) {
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
    struct floor_orders orders = floor_orders_plain(state->region);
    orders.route = state->features[HEXED_FEATURE_ROUTE];
    orders.surprise = state->features[HEXED_FEATURE_SURPRISE];
    orders.elites = hexed_modify(state, TRAIT_ELITES, 0);
    struct floor_plan plan = floor_plan_create(state->level, state->seed, state->floor,
                                               state->level->tuning.size, &orders);
    if (memcmp(plan.terrain.cells, state->terrain.cells, grid_size(&plan.terrain)) != 0 ||
        plan.placement_count != (size_t)state->enemy_count + (size_t)state->object_count) {
        report->fault = "the floor is not the one that its seed and number give";
    }
    floor_plan_free(&plan);
}

struct watch {
    const struct watch_orders *orders;
    struct session *session;
    struct hexed_state *state; /* the session's own */
    struct hexed_state before;
    struct game_events preview;
    int32_t floor; /* the last that was laid */
    struct watch_report report;
};

static void play_move(struct watch *watch, const struct game_command *command)
{
    const struct watch_orders *orders = watch->orders;
    const struct hexed_state *state = watch->state;
    struct watch_report *report = &watch->report;
    hexed_state_assign(&watch->before, state);
    const struct game_refusal *foreseen =
        orders->quick ? NULL : session_preview(watch->session, command, &watch->preview);
    const struct game_refusal *refusal = session_apply(watch->session, command);
    const struct watch_move move = {&watch->before, state, command, session_events(watch->session),
                                    state->floor != watch->floor &&
                                        state->pending.kind != HEXED_CHOICE_ROUTE};
    watch->floor = move.arrival ? state->floor : watch->floor;
    report->refused += refusal != NULL;
    if (!orders->quick) {
        check_preview(move.before, &watch->preview, move.events, report);
        if (refusal != foreseen) {
            report->fault = "the preview and the move were not refused alike";
        }
        if (move.arrival) {
            check_floor(state, report);
        }
    }
    if (orders->observe != NULL) {
        orders->observe(orders->observer, &move);
    }
}

static bool is_through(const struct watch *watch)
{
    const int32_t last = watch->orders->last_floor;
    return watch->state->won || (last > 0 && watch->floor > last);
}

static void sum_up(struct watch *watch)
{
    const struct hexed_state *state = watch->state;
    const int32_t *first = state->level->first;
    struct watch_report *report = &watch->report;
    report->status = session_status(watch->session);
    report->through = is_through(watch);
    report->hung = !report->status.over && !report->through;
    report->fault = report->hung ? "the run did not end" : report->fault;
    report->gold = state->hero.gold;
    report->relics = state->hero.relic_count;
    report->hexes = state->hero.hex_count;
    for (int32_t i = first[HEXED_KIND_ENEMY]; i < first[HEXED_KIND_ENEMY + 1]; i++) {
        report->kinds_met += hexed_is_known(state, i);
    }
}

struct watch_report watch_run(struct level *level, const struct watch_orders *orders, uint32_t seed)
{
    struct watch watch = {orders, session_create(level, &(struct session_start){.seed = seed})};
    void *memory = memory_allocate(1, orders->bot->memory_size);
    struct random random = random_stream(seed, 0);
    struct game_command command;
    int32_t lives = orders->lives;
    watch.state = (struct hexed_state *)session_state(watch.session);
    watch.floor = watch.state->floor;
    steer_give(watch.state, &orders->course);
    while (!hexed_is_over(watch.state) && !is_through(&watch) &&
           watch.report.moves++ < hexed_rules.bot_move_limit &&
           (steer_move(watch.state, &orders->course, &command) ||
            orders->bot->choose(watch.state, memory, &random, &command))) {
        play_move(&watch, &command);
        if (watch.state->hero.health <= 0 && lives-- > 0) {
            steer_revive(watch.state);
        }
    }
    sum_up(&watch);
    hexed_state_release(&watch.before);
    events_free(&watch.preview);
    free(memory);
    session_destroy(watch.session);
    return watch.report;
}

#include "text/hexed/plan/plan.h"

#include "game/core/session_suppose.h"
#include "text/translate.h"

static const struct game_refusal full = {"full", GAME_TEXT("The ghost makes three moves at most.")};
static const struct game_refusal dead = {"dead", GAME_TEXT("The ghost has died.")};
static const struct game_refusal unknown = {"unknown",
                                            GAME_TEXT("The ghost cannot know what comes next.")};

void hexed_plan_free(struct hexed_plan *plan)
{
    for (size_t index = 0; index <= HEXED_PLAN_LIMIT; index++) {
        session_destroy(plan->stages[index]);
    }
    *plan = (struct hexed_plan){0};
}

void hexed_plan_begin(struct hexed_plan *plan, const struct session *session)
{
    hexed_plan_free(plan);
    plan->stages[0] =
        session_suppose(session, hexed_imagine(session_state(session)), (struct game_events){0});
}

const struct session *hexed_plan_session(const struct hexed_plan *plan)
{
    return plan->stages[plan->count];
}

bool hexed_plan_is_fatal(const struct hexed_plan *plan)
{
    return plan->count > 0 && plan->moves[plan->count - 1].fatal;
}

const struct game_refusal *hexed_plan_end(const struct hexed_plan *plan)
{
    if (hexed_plan_is_fatal(plan)) {
        return &dead;
    }
    if (plan->reach != HEXED_REACH_KNOWN) {
        return &unknown;
    }
    return plan->count == HEXED_PLAN_LIMIT ? &full : NULL;
}

static struct hexed_forecast forecast_of(const struct session *session, struct game_command command)
{
    struct hexed_foes foes = {0};
    hexed_foes_gather(&foes, session_state(session));
    const struct hexed_forecast forecast = hexed_forecast(session, &foes, command);
    hexed_foes_free(&foes);
    return forecast;
}

static const struct game_refusal *advance(struct hexed_plan *plan, struct game_command command)
{
    const struct session *last = hexed_plan_session(plan);
    const struct hexed_forecast forecast = forecast_of(last, command);
    if (forecast.refusal != NULL) {
        return forecast.refusal;
    }
    struct game_events events = {0};
    void *state = hexed_rules.copy(session_state(last));
    const struct game_refusal *refusal = hexed_imagine_move(state, &command, &events, &plan->reach);
    if (refusal != NULL) {
        hexed_rules.destroy(state);
        return refusal;
    }
    if (plan->reach == HEXED_REACH_BEYOND) {
        hexed_rules.destroy(state);
        events_free(&events);
        state = hexed_rules.copy(session_state(last));
    }
    plan->moves[plan->count++] = forecast;
    plan->stages[plan->count] = session_suppose(last, state, events);
    return NULL;
}

const struct game_refusal *hexed_plan_add(struct hexed_plan *plan, struct game_command command)
{
    const struct game_refusal *refusal = hexed_plan_end(plan);
    if (refusal == NULL && hexed_rules.verbs[command.verb].journey) {
        enum direction way = DIRECTION_UP;
        refusal = hexed_first_step(session_state(hexed_plan_session(plan)), &command, &way);
        command = hexed_aimed((struct game_command){HEXED_MOVE}, way);
    }
    return refusal != NULL ? refusal : advance(plan, command);
}

void hexed_plan_take_back(struct hexed_plan *plan)
{
    if (plan->count > 0) {
        session_destroy(plan->stages[plan->count]);
        plan->stages[plan->count--] = NULL;
        plan->reach = HEXED_REACH_KNOWN;
    }
}

int32_t hexed_plan_cost(const struct hexed_plan *plan)
{
    int32_t cost = 0;
    for (size_t index = 0; index < plan->count; index++) {
        cost += plan->moves[index].cost;
    }
    return cost;
}

int32_t hexed_plan_harm(const struct hexed_plan *plan)
{
    int32_t harm = 0;
    for (size_t index = 0; index < plan->count; index++) {
        harm += plan->moves[index].harm;
    }
    return harm;
}

/* A chest, a person or the exit, as stop a journey. */
static bool shows_a_new_thing(const void *real, const void *imagined)
{
    const struct hexed_view hero = hexed_view(real);
    for (struct point at = {0, 0}; at.y < hero.height; at.y++) {
        for (at.x = 0; at.x < hero.width; at.x++) {
            const struct hexed_entry *object = hexed_cell(real, at).object;
            if (object != NULL && object->solid && hexed_cell(imagined, at).object == NULL) {
                return true;
            }
        }
    }
    return hero.exit_seen && !hexed_view(imagined).exit_seen;
}

static bool is_alike(const struct hexed_enemy_view *one, const struct hexed_enemy_view *other)
{
    return other != NULL && one->entry == other->entry && one->health == other->health &&
           one->action == other->action && one->left == other->left;
}

static const char *compare(const void *real, const void *imagined)
{
    struct hexed_foes found = {0};
    struct hexed_foes expected = {0};
    hexed_foes_gather(&found, real);
    hexed_foes_gather(&expected, imagined);
    const bool is_new = found.count > expected.count || shows_a_new_thing(real, imagined);
    bool differs = found.count != expected.count ||
                   !point_equal(hexed_view(real).hero, hexed_view(imagined).hero) ||
                   hexed_view(real).health != hexed_view(imagined).health;
    for (size_t index = 0; index < found.count; index++) {
        differs |= !is_alike(&found.items[index], hexed_foes_at(&expected, found.items[index].at));
    }
    hexed_foes_free(&found);
    hexed_foes_free(&expected);
    if (is_new) {
        return tr("Stopped: something new is in sight.");
    }
    return differs ? tr("Stopped: it has not gone as it did for the ghost.") : NULL;
}

const char *hexed_plan_objection(const struct hexed_plan *plan, size_t played,
                                 const struct session *session)
{
    const char *objection = compare(session_state(session), session_state(plan->stages[played]));
    if (objection != NULL) {
        return objection;
    }
    const struct hexed_forecast real = forecast_of(session, plan->moves[played].command);
    if (real.refusal != NULL) {
        return tr(real.refusal->message);
    }
    return real.harm > plan->moves[played].harm ? tr("Stopped: the next move would hurt.") : NULL;
}

#include "text/hexed/forecast.h"

#include "game/hexed/play/foresight.h"
#include "text/hexed/gauges.h"

#include <string.h>

static bool is(const char *text, const char *word)
{
    return text != NULL && strcmp(text, word) == 0;
}

static bool is_noisy(const struct hexed_entry *entry)
{
    return entry != NULL && entry->noise > 0;
}

static void note_hero(struct hexed_forecast *forecast, const void *state,
                      const struct game_event *event, struct point *hero)
{
    switch (event->type) {
    case HEXED_EVENT_THROWN:
        forecast->hindered |=
            forecast->command.verb == HEXED_MOVE || forecast->command.verb == HEXED_WAIT;
        *hero = event->to;
        break;
    case HEXED_EVENT_MOVED:
        *hero = event->to;
        forecast->noisy |= is_noisy(hexed_cell(state, *hero).terrain);
        break;
    case HEXED_EVENT_HURT:
        forecast->harm += (int32_t)event->amount;
        forecast->attacker = hexed_find(state, event->source);
        break;
    case HEXED_EVENT_HEALED:
        forecast->healed += (int32_t)event->amount;
        break;
    case HEXED_EVENT_DIED:
        forecast->fatal = true;
        break;
    case HEXED_EVENT_BLOCKED:
        forecast->shielded |= is(event->detail, "shield");
        break;
    case HEXED_EVENT_AFFECTED:
        forecast->hindered |= is(event->detail, "delay");
        break;
    default:
        break;
    }
}

static void note_enemy(struct hexed_forecast *forecast, const void *state,
                       const struct game_event *event)
{
    if (event->type == HEXED_EVENT_HURT) {
        forecast->dealt += (int32_t)event->amount;
    } else if (event->type == HEXED_EVENT_DIED) {
        forecast->kills++;
        forecast->victim = hexed_find(state, event->kind);
    } else if (event->type == HEXED_EVENT_WOKE) {
        forecast->woken = hexed_find(state, event->kind);
    }
    forecast->beat |= event->type == HEXED_EVENT_REELED;
    forecast->ends_phase |= event->type == HEXED_EVENT_AFFECTED && is(event->detail, "phase");
    forecast->deflected |= event->type == HEXED_EVENT_BLOCKED;
    forecast->pushes |= event->type == HEXED_EVENT_THROWN && forecast->command.verb == HEXED_SHOVE;
}

/* Whoever uses an item or an ability need not be told which. */
static bool is_self_evident(const struct hexed_forecast *forecast)
{
    return forecast->command.verb == HEXED_USE || forecast->command.verb == HEXED_ABILITY;
}

static void note(struct hexed_forecast *forecast, const void *state, const struct game_event *event,
                 struct point *hero)
{
    if (event->type == HEXED_EVENT_ACTED) {
        forecast->cost += (int32_t)event->amount;
        forecast->strikes |= is(event->detail, "strike");
    } else if (event->type == HEXED_EVENT_DESCENDED || event->type == HEXED_EVENT_WON) {
        forecast->descends = true;
    } else if (event->type == HEXED_EVENT_TOOK ||
               (event->type == HEXED_EVENT_USED && event->detail == NULL &&
                !is_self_evident(forecast))) {
        forecast->find = hexed_find(state, event->kind);
    } else if (event->type == HEXED_EVENT_GOLD) {
        forecast->robbed += event->amount < 0 ? (int32_t)-event->amount : 0;
    } else if (event->type == HEXED_EVENT_CANDLE) {
        forecast->drained += event->amount < 0 ? (int32_t)-event->amount : 0;
        forecast->darkens |= event->total == 0;
    } else if (event->type == HEXED_EVENT_SEALED) {
        forecast->sealed = hexed_find(state, event->kind);
    } else if (event->id == HEXED_HERO) {
        note_hero(forecast, state, event, hero);
    } else {
        note_enemy(forecast, state, event);
    }
}

static bool is_among(const struct hexed_foes *foes, int32_t id)
{
    for (size_t index = 0; index < foes->count; index++) {
        if (foes->items[index].id == id) {
            return true;
        }
    }
    return false;
}

/* Only an enemy that is in sight already may be told of. */
static void find_threat(struct hexed_forecast *forecast, const void *after,
                        const struct hexed_foes *foes)
{
    const struct point hero = hexed_view(after).hero;
    struct hexed_enemy_view enemy;
    for (int32_t cursor = 0; hexed_next_enemy(after, &cursor, &enemy);) {
        if (is_among(foes, enemy.id) && hexed_foe_threatens(&enemy, hero) &&
            (forecast->threat == NULL || enemy.left < forecast->threat_left)) {
            forecast->threat = enemy.action;
            forecast->threat_left = enemy.left;
        }
    }
}

/* Triggers move counts and charges in many ways, so those are read from the imagined move. */
static void note_aftermath(struct hexed_forecast *forecast, const void *state,
                           const struct hexed_entry *who, const struct hexed_foes *foes)
{
    struct hexed_gauge before;
    const bool has_gauge = hexed_gauge_of(state, who, &before);
    if (foes->count == 0 && !has_gauge) {
        return;
    }
    void *after = hexed_imagine(state);
    hexed_rules.apply(after, &forecast->command, NULL);
    find_threat(forecast, after, foes);
    struct hexed_gauge gauge;
    if (has_gauge && hexed_gauge_of(after, before.entry, &gauge) && gauge.value != before.value) {
        forecast->gauge = gauge;
    }
    hexed_rules.destroy(after);
}

struct game_command hexed_aimed(struct game_command command, enum direction direction)
{
    command.arguments[command.count++] = (int32_t)direction;
    return command;
}

struct hexed_forecast hexed_forecast(const struct session *session, const struct hexed_foes *foes,
                                     struct game_command command)
{
    const void *state = session_state(session);
    struct game_events events = {0};
    struct hexed_forecast forecast = {command, session_preview(session, &command, &events)};
    if (forecast.refusal == NULL) {
        const struct hexed_view view = hexed_view(state);
        struct point hero = view.hero;
        if (command.verb == HEXED_INTERACT && command.count > 0) {
            const struct point cell = point_step(hero, (enum direction)command.arguments[0]);
            forecast.find = hexed_cell(state, cell).object;
        }
        for (size_t index = 0; index < events.count; index++) {
            note(&forecast, state, &events.items[index], &hero);
        }
        /* The last stairs may only offer a choice of endings. */
        forecast.descends |= point_equal(hero, view.exit);
        if (!forecast.descends && !forecast.fatal) {
            note_aftermath(&forecast, state, view.who, foes);
        }
    }
    events_free(&events);
    return forecast;
}

void hexed_outlook_around(struct hexed_outlook *outlook, const struct session *session,
                          const struct hexed_foes *foes, struct game_command command)
{
    outlook->count = 0;
    for (enum direction way = DIRECTION_UP; way < DIRECTION_COUNT; way++) {
        outlook->items[outlook->count++] = hexed_forecast(session, foes, hexed_aimed(command, way));
    }
}

/* A preview takes time, so a strike is tried only where it could reach somebody. */
static bool is_worth_a_strike(const struct hexed_foes *foes, struct point hero, enum direction way)
{
    const struct point ahead = point_step(hero, way);
    for (size_t index = 0; index < foes->count; index++) {
        const struct point at = foes->items[index].at;
        const bool in_lane = at.x == hero.x || at.y == hero.y;
        const int32_t distance = point_distance(at, ahead);
        if (distance < point_distance(at, hero) && (in_lane || distance == 1)) {
            return true;
        }
    }
    return false;
}

static bool is_hopeless(const struct hexed_outlook *outlook)
{
    bool hopeless = true;
    for (size_t index = 0; index < outlook->count; index++) {
        hopeless &= outlook->items[index].refusal != NULL || outlook->items[index].fatal;
    }
    return hopeless;
}

/* The uses that save the hero take the rows of the shoves and far strikes, which do not. */
static void add_ability(struct hexed_outlook *outlook, const struct session *session,
                        const struct hexed_foes *foes, bool is_directed)
{
    const struct game_command command = {HEXED_ABILITY};
    struct hexed_outlook uses = {0};
    if (is_directed) {
        hexed_outlook_around(&uses, session, foes, command);
    } else {
        uses.items[uses.count++] = hexed_forecast(session, foes, command);
    }
    const bool saves = !is_hopeless(&uses);
    outlook->count = saves ? DIRECTION_COUNT + 1 : outlook->count;
    for (size_t index = 0; index < uses.count; index++) {
        if (uses.items[index].refusal == NULL && uses.items[index].fatal != saves) {
            outlook->items[outlook->count++] = uses.items[index];
            if (!saves) {
                return;
            }
        }
    }
}

void hexed_outlook_gather(struct hexed_outlook *outlook, const struct session *session,
                          const struct hexed_foes *foes)
{
    const struct hexed_view view = hexed_view(session_state(session));
    const struct point hero = view.hero;
    hexed_outlook_around(outlook, session, foes, (struct game_command){HEXED_MOVE});
    outlook->items[outlook->count++] =
        hexed_forecast(session, foes, (struct game_command){HEXED_WAIT});
    for (enum direction way = DIRECTION_UP; way < DIRECTION_COUNT; way++) {
        const bool adjacent = hexed_foes_at(foes, point_step(hero, way)) != NULL;
        if (!adjacent && !is_worth_a_strike(foes, hero, way)) {
            continue;
        }
        const struct game_command command = {adjacent ? HEXED_SHOVE : HEXED_STRIKE};
        const struct hexed_forecast forecast =
            hexed_forecast(session, foes, hexed_aimed(command, way));
        const int32_t idle = outlook->items[DIRECTION_COUNT].dealt;
        if (forecast.refusal == NULL && (adjacent || forecast.dealt > idle)) {
            outlook->items[outlook->count++] = forecast;
        }
    }
    if (view.active != NULL && is_hopeless(outlook)) {
        add_ability(outlook, session, foes, view.active->directed);
    }
}

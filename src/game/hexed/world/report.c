#include "game/hexed/world/report.h"

bool hexed_was_seen(const struct hexed_state *state, struct point cell)
{
    return hexed_cell_is(state, cell, CELL_SEEN) && !hexed_cell_is(state, cell, CELL_FRESH);
}

static void add(struct turn *turn, struct game_event event)
{
    event.secret |= turn->blind;
    events_add(turn->events, event);
}

void hexed_report(struct turn *turn, struct game_event event)
{
    event.id = HEXED_NOBODY;
    add(turn, event);
}

void hexed_report_body(struct turn *turn, const struct hexed_enemy *body, struct game_event event)
{
    if (turn->events == NULL || (body != NULL && !body->foreseen && !body->in_sight)) {
        return;
    }
    const struct point cell = hexed_body_cell(turn->state, body);
    event.id = body == NULL ? HEXED_HERO : body->id;
    event.kind = body == NULL ? "hero" : hexed_definition(turn->state, body->kind)->entry.id;
    event.secret |= body != NULL && !body->foreseen;
    if (event.type == HEXED_EVENT_ATTACKED || event.type == HEXED_EVENT_ANNOUNCED) {
        event.from = cell;
    } else {
        event.to = cell;
    }
    add(turn, event);
}

void hexed_report_cell(struct turn *turn, struct game_event event)
{
    if (hexed_cell_is(turn->state, event.to, CELL_VISIBLE)) {
        event.secret |= !hexed_was_seen(turn->state, event.to);
        hexed_report(turn, event);
    }
}

void hexed_report_thing(struct turn *turn, enum hexed_event type, int32_t place)
{
    hexed_report(turn, (struct game_event){(int32_t)type, .to = turn->state->hero.at,
                                           .kind = hexed_entry_of(turn->state, place)->id});
}

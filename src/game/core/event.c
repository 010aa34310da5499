#include "game/event.h"

#include "game/memory.h"

#include <stdlib.h>

void events_add(struct game_events *events, struct game_event event)
{
    if (events == NULL) {
        return;
    }
    events->items =
        memory_reserve(events->items, &events->capacity, events->count + 1, sizeof event);
    events->items[events->count++] = event;
}

static void add_number(struct json *json, const char *key, int64_t number)
{
    if (key != NULL) {
        json_number(json, key, number);
    }
}

static void add_point(struct json *json, const char *key, struct point point)
{
    if (key != NULL) {
        json_point(json, key, point);
    }
}

static void add_text(struct json *json, const char *key, const char *text)
{
    if (key != NULL) {
        json_text(json, key, text);
    }
}

void events_describe(const struct game_events *events, const struct game_event_type *types,
                     struct json *json, const char *key)
{
    json_begin_array(json, key);
    for (size_t i = 0; i < events->count; i++) {
        const struct game_event *event = &events->items[i];
        const struct game_event_type *keys = &types[event->type];
        json_begin_object(json, NULL);
        json_text(json, "type", keys->name);
        add_number(json, keys->id, event->id);
        add_text(json, keys->kind, event->kind);
        add_point(json, keys->from, event->from);
        add_point(json, keys->to, event->to);
        add_number(json, keys->amount, event->amount);
        add_number(json, keys->total, event->total);
        add_text(json, keys->detail, event->detail);
        add_number(json, keys->other, event->other);
        add_text(json, keys->source, event->source);
        json_end_object(json);
    }
    json_end_array(json);
}

void events_free(struct game_events *events)
{
    free(events->items);
    *events = (struct game_events){0};
}

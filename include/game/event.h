/*
 * Events say what a command did, in order. They only decorate: a front end that drops them all
 * and draws the state is still right.
 */
#ifndef GAME_EVENT_H
#define GAME_EVENT_H

#include "game/grid.h"
#include "game/json.h"

/* Strings are constants or belong to the level, so an event is good for as long as its level is. */
struct game_event {
    int32_t type;  /* a place in the game's event types */
    int32_t id;    /* the entity that it is about */
    int32_t other; /* a second entity */
    struct point from;
    struct point to;
    int64_t amount;
    int64_t total;      /* what the amount left behind: health after a blow */
    const char *kind;   /* what `id` is, which the state may no longer say */
    const char *detail; /* a second name: an action, an item, a cause */
    const char *source; /* what `other` is */
    bool secret;        /* it tells what the player could not know before, so previews drop it */
};

/* The protocol's name for a type of event, and for each member that it uses; NULL for the rest. */
struct game_event_type {
    const char *name;
    const char *id;
    const char *other;
    const char *from;
    const char *to;
    const char *amount;
    const char *total;
    const char *kind;
    const char *detail;
    const char *source;
};

/* A list that grows. `{0}` is empty and ready. */
struct game_events {
    struct game_event *items;
    size_t count;
    size_t capacity;
};

/* Appends to a list. Does nothing when `events` is NULL, which is how bots skip the cost. */
void events_add(struct game_events *events, struct game_event event);

/* Writes a list as an array of objects. */
void events_describe(const struct game_events *events, const struct game_event_type *types,
                     struct json *json, const char *key);

/* Releases a list and leaves it empty. */
void events_free(struct game_events *events);

#endif

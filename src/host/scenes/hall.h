/* What the host's scenes share during one visit, and the hooks by which they join the interface. */
#ifndef HOST_SCENES_HALL_H
#define HOST_SCENES_HALL_H

#include "host/scenes/bulletin.h"
#include "host/scenes/clerk.h"
#include "host/visitor.h"
#include "store/levels/levels.h"

struct following;

/* What a player is shown of those who watch. */
struct applause {
    int32_t watchers;
    struct buffer cheer; /* with its sender; empty when none is on show */
    int64_t cheer_ends;
    int64_t looked;
};

/* A level that waits for the answers that publishing takes. */
struct offer {
    const struct game_rules *rules;
    struct level_list levels; /* to choose it from */
    struct buffer text;
};

struct hall {
    struct visitor *visitor;
    struct app_hooks hooks;
    struct app *app; /* once it has opened */
    struct clerk *clerk;
    const char *directory; /* the host's */

    struct bulletin bulletin;
    struct applause applause;
    struct offer offer;
    struct following *following; /* or NULL */
    int64_t noted_input;
    int32_t unsaved_refusals; /* changes of mind about watchers that the database lacks */

    struct buffer answer; /* of a hook or a check, until the next */
    bool awaits_standing;
    int64_t standing_asked;
};

/* Give `hooks` to the app. The visitor outlives it. */
struct hall *hall_create(struct visitor *visitor);

/* After the app. */
void hall_destroy(struct hall *hall);

/* As clerk_ask. */
void *hall_ask(struct hall *hall, const struct task_type *type, void *owner);

/* The place among the app's screens of the game with this name; the first for an unknown one. */
size_t hall_find_game(const struct hall *hall, const char *name);

/* When to look again at what was looked at then: ever later as the visitor stays idle. */
int64_t hall_next_look(const struct hall *hall, int64_t looked, int32_t least_ms);

#endif

/* The things that lie or stand on the floor. */
#ifndef GAME_HEXED_WORLD_OBJECT_H
#define GAME_HEXED_WORLD_OBJECT_H

#include "game/hexed/world/turn.h"

/* Puts an item or object on a cell that has none. There must be room. */
struct hexed_object *hexed_object_add(struct hexed_state *state, int32_t kind, struct point at);

/* Takes one that is not solid off the floor. */
void hexed_object_remove(struct hexed_state *state, struct hexed_object *object);

/* Whether an item could be put down, and where. */
bool hexed_object_find_room(const struct hexed_state *state, struct point *cell);

/* Why none could; or NULL. */
const struct game_refusal *hexed_object_check_room(const struct hexed_state *state);

/* Whether interacting with what is on a cell would do anything. */
bool hexed_object_is_live(const struct hexed_state *state, struct point cell);

/* Whether stepping on a cell would take or read something new. */
bool hexed_object_is_wanted(const struct hexed_state *state, struct point cell);

/* What an object said last, or "". */
const char *hexed_object_speech(const struct hexed_state *state, const struct hexed_object *object);

/* Says an object's next line. What it has to say of the last run comes first. */
void hexed_object_speak(struct turn *turn, struct hexed_object *object);

/* Takes the price of the hero's action off the time of each vault that has come into sight. */
void hexed_object_age(struct turn *turn);

#endif

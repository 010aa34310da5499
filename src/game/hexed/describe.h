/* The protocol's state: the view, as JSON. */
#ifndef GAME_HEXED_DESCRIBE_H
#define GAME_HEXED_DESCRIBE_H

#include "game/rules.h"

/* The table's describe. */
void hexed_describe(const void *state, struct json *json);

#endif

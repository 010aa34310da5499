/* A game for programs, in JSON. */
#ifndef GAME_CARDS_DESCRIBE_H
#define GAME_CARDS_DESCRIBE_H

#include "game/json.h"

/* The table's describe. */
void cards_describe(const void *state, struct json *json);

#endif

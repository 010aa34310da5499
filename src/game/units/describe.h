/* The state for programs: the protocol's object, and the digest. */
#ifndef GAME_UNITS_DESCRIBE_H
#define GAME_UNITS_DESCRIBE_H

#include "game/rules.h"

/* The table's describe and digest. */
void units_describe(const void *state, struct json *json);
uint64_t units_digest(const void *state);

#endif

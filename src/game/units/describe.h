/* The state for programs: the protocol's object, the legal commands and the digest. */
#ifndef GAME_UNITS_DESCRIBE_H
#define GAME_UNITS_DESCRIBE_H

#include "game/rules.h"

/* The table's describe, list_legal and digest. */
void units_describe(const void *state, struct json *json);
void units_list_legal(const void *state, struct game_commands *commands);
uint64_t units_digest(const void *state);

#endif

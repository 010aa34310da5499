/* Commands of both sorts, rounds and journeys: playing, pricing and listing them. */
#ifndef GAME_HEXED_PLAY_COMMAND_H
#define GAME_HEXED_PLAY_COMMAND_H

#include "game/hexed.h"

/* The table's apply. */
const struct game_refusal *hexed_apply(void *state, const struct game_command *command,
                                       struct game_events *events);

/* The table's list_legal. */
void hexed_list_legal(const void *state, struct game_commands *commands);

#endif

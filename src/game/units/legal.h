/* The commands that would be accepted: all in a puzzle, and examples in the sandbox. */
#ifndef GAME_UNITS_LEGAL_H
#define GAME_UNITS_LEGAL_H

#include "game/rules.h"

/* The table's list_legal. */
void units_list_legal(const void *state, struct game_commands *commands);

#endif

/* What each of the hero's actions does. */
#ifndef GAME_HEXED_PLAY_ACTION_H
#define GAME_HEXED_PLAY_ACTION_H

#include "game/hexed/world/turn.h"

/* Does an action that has been checked and paid for, as the verb that paying gave the turn. */
void hexed_action_perform(struct turn *turn, const struct game_command *command);

#endif

/* A replay of a game that is still being played. */
#ifndef GAME_CORE_REPLAY_LIVE_H
#define GAME_CORE_REPLAY_LIVE_H

#include "game/replay.h"

/* One with no moves yet, that begins as `model` did. */
struct replay *replay_begin(const struct session *model);

/* Adds a move that the model has accepted. */
void replay_append(struct replay *replay, struct game_command command);

#endif

/* A player's latest runs in which a program has made a move, wherever they are then finished. */
#ifndef HOST_DATA_INTAKE_OPEN_RUNS_H
#define HOST_DATA_INTAKE_OPEN_RUNS_H

#include "game/rules.h"

/* `folder` is the player's. The caller has the claim to the game. */
bool open_runs_add(const char *folder, const struct game_rules *rules, uint64_t run);

bool open_runs_hold(const char *folder, const struct game_rules *rules, uint64_t run);

#endif

/* A hero or a tier that is chosen before a run, in place of the camp. */
#ifndef GAME_HEXED_SAVE_OUTSET_H
#define GAME_HEXED_SAVE_OUTSET_H

#include "game/rules.h"

/* The table's set_out. The tier `normal` is none, unless the level has one of that id. */
bool hexed_outset_choose(const void *level, const struct game_outset *outset,
                         struct profile *inheritance, const char **feat, struct game_error *error);

#endif

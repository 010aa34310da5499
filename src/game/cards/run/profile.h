/*
 * What adventures leave to each other. The names in a profile are `runs`, `wins`, `bosses` and
 * `all_open`, and for a role and an id `known.ROLE.ID`, `wins.ROLE.ID` and `chosen.ROLE.ID`.
 */
#ifndef GAME_CARDS_RUN_PROFILE_H
#define GAME_CARDS_RUN_PROFILE_H

#include "game/cards/play/game.h"

/* The hero that a game begins with. `profile` may be NULL, here and below. */
int32_t cards_profile_hero(const struct cards_level *level, const struct profile *profile);

/* Gives a new run its tier, and what it needs to know of earlier ones. */
void cards_profile_apply(const struct cards_level *level, const struct profile *profile,
                         struct run *run);

/* The table's set_out. The tier `normal` is none, unless the level has one of that id. */
bool cards_set_out(const void *data, const struct game_outset *outset, struct profile *profile,
                   const char **feat, struct game_error *error);

/* The referee's is_earned. */
bool cards_profile_is_earned(const void *data, const struct profile *profile);

/* The table's bequeath. */
void cards_bequeath(const void *state, struct profile *profile);

#endif

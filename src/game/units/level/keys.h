/*
 * The keys of a level, and their defaults. The defaults are part of the format: levels, saves and
 * replays leave keys out, so a released default never changes.
 */
#ifndef GAME_UNITS_LEVEL_KEYS_H
#define GAME_UNITS_LEVEL_KEYS_H

#include "game/units/level/level.h"

extern const struct game_section units_sections[];
extern const struct field units_level_fields[];
extern const struct field units_puzzle_fields[]; /* of a struct puzzle_text */
extern const char *const units_terrain_names[];
extern const struct units_level units_level_defaults;

/* The keys that generate what a [board], or a [course], draws. Both lists end with NULL. */
extern const char *const units_generator_keys[];
extern const char *const units_recipe_keys[];

/* Those that a puzzle cannot have, and those that record its answer. They end likewise. */
extern const char *const units_sandbox_keys[];
extern const char *const units_answer_keys[];

#endif

/* A level: a game's rules with the text that configures them. Shared, and counted by reference. */
#ifndef GAME_LEVEL_H
#define GAME_LEVEL_H

#include "game/rules.h"

enum { LEVEL_ID_SIZE = 256 };

struct level;

/*
 * Parses `count` files as one level: the game's content first, the level's own file last. A later
 * file overrides an earlier one key by key, and grid by grid, except for content of a later
 * edition: see troika-levels(5). Records are kept under `id`. NULL on an error.
 */
struct level *level_parse(const struct game_rules *rules, const char *id,
                          const struct game_source *sources, size_t count,
                          struct game_error *error);

/* Takes one more reference, and returns `level`. */
struct level *level_retain(struct level *level);

/* Gives a reference back. Takes NULL. */
void level_release(struct level *level);

/* The game that it belongs to. */
const struct game_rules *level_rules(const struct level *level);

/* The id that it was parsed under. */
const char *level_id(const struct level *level);

/* Its name and nature. */
const struct game_level_info *level_info(const struct level *level);

/* What the game's parse_level made of it. */
const void *level_data(const struct level *level);

/* The score to beat on a seed, or 0 for none. */
int64_t level_par(const struct level *level, uint32_t seed);

/* A hash of all that affects play. Names, comments and the order of keys are no part of it. */
uint64_t level_fingerprint(struct level *level);

/* Runs the checks that are too slow for every start, such as solving a puzzle. */
bool level_prove(const struct level *level, struct game_error *error);

#endif

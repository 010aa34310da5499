/*
 * The keys of a level, and their defaults. The defaults are part of the format: levels, saves and
 * replays leave keys out, so a released default never changes.
 */
#ifndef GAME_CARDS_LEVEL_KEYS_H
#define GAME_CARDS_LEVEL_KEYS_H

#include "game/cards/level/level.h"

enum { DEFAULT_SIDE = 3, FACE_OF_EFFECT = -1 };

/* A hero is the player's kind of card, and rules. */
struct hero_section {
    struct kind card;
    struct hero rules;
};

extern const struct game_section cards_sections[];
extern const struct field cards_level_fields[];
extern const struct field cards_kind_fields[];
extern const struct field cards_hero_fields[];
extern const char *const cards_goal_names[];
extern const char *const cards_face_names[];

/* The defaults of [cards] and of [hero]. */
extern const struct cards_level cards_level_defaults;

/* Those of a [card] in this level. */
struct kind cards_kind_defaults(const struct cards_level *level);

#endif

/*
 * The keys of a level, and their defaults. The defaults are part of the format: levels, saves and
 * replays leave keys out, so a released default never changes.
 */
#ifndef GAME_CARDS_LEVEL_KEYS_H
#define GAME_CARDS_LEVEL_KEYS_H

#include "game/cards/level/level.h"

enum { DEFAULT_SIDE = 3, FACE_OF_EFFECT = -1, NAME_SIZE = 256, DESCRIPTION_SIZE = 768 };

/* What a role's fields are read into. The level keeps only as much of the words as they take. */
struct kind_draft {
    struct kind kind; /* first, so that the fields that bear on play also suit a bare kind */
    struct ini_span trigger_text[MOMENT_COUNT];
    char name[NAME_SIZE];
    char description[DESCRIPTION_SIZE];
    char ability_name[NAME_SIZE];
    char ability_description[DESCRIPTION_SIZE];
    char feat[NAME_SIZE];
};

extern const struct game_section cards_sections[];
extern const struct field cards_level_fields[];
extern const struct field *const cards_role_fields[];
extern const char *const cards_role_names[]; /* also the kinds of their sections */
extern const char *const cards_goal_names[];
extern const char *const cards_face_names[];

/* The defaults of [cards]. */
extern const struct cards_level cards_level_defaults;

/* Those of any other section in this level. */
struct kind cards_kind_defaults(const struct cards_level *level);

#endif

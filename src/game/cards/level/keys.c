#include "game/cards/level/keys.h"

#include "game/core/ink.h"

enum { STEP_LIMIT = 99 };

/* Classic. A width and height of 0 are those of the [board], or else DEFAULT_SIDE. */
const struct cards_level cards_level_defaults = {
    .label.order = 1000,
    .health = 10,
    .points_per_move = 1,
    .points_per_level = 10,
    .start_level = 1,
    .red_chance_per_level = 10 * CHANCE_PERCENT,
    .red_chance_max = 50 * CHANCE_PERCENT,
    .value_base = 1,
    .value_per_level = 1,
    .hero = {.blade_wear = CHANCE_CERTAIN, .poison_effect = -1},
};

struct kind cards_kind_defaults(const struct cards_level *level)
{
    return (struct kind){
        .face = FACE_OF_EFFECT,
        .value_base = level->value_base,
        .value_spread = CHANCE_CERTAIN,
        .value_limit = VALUE_LIMIT,
        .fuse = 3,
    };
}

const char *const cards_goal_names[] = {"none", "exit", "health", "clear", "coins", NULL};

#define LEVEL(type, member) FIELD(type, struct cards_level, member)

const struct field cards_level_fields[] = {
    LABEL_FIELDS(struct cards_level),
    {"width", LEVEL(FIELD_NUMBER, width), 2, CARDS_SIDE_LIMIT},
    {"height", LEVEL(FIELD_NUMBER, height), 2, CARDS_SIDE_LIMIT},
    {"health", LEVEL(FIELD_NUMBER, health), 1, WRITTEN_LIMIT},
    {"max_health", LEVEL(FIELD_NUMBER, max_health), 0, WRITTEN_LIMIT},
    {"points_per_move", LEVEL(FIELD_NUMBER, points_per_move), 1, WRITTEN_LIMIT},
    {"points_per_level", LEVEL(FIELD_NUMBER, points_per_level), 1, WRITTEN_LIMIT},
    {"start_level", LEVEL(FIELD_NUMBER, start_level), 1, WRITTEN_LIMIT},
    {"red_chance_per_level", LEVEL(FIELD_CHANCE, red_chance_per_level)},
    {"red_chance_max", LEVEL(FIELD_CHANCE, red_chance_max)},
    {"value_base", LEVEL(FIELD_NUMBER, value_base), 1, WRITTEN_LIMIT},
    {"value_per_level", LEVEL(FIELD_NUMBER, value_per_level), 0, WRITTEN_LIMIT},
    {"show_next", LEVEL(FIELD_BOOL, show_next)},
    {"planner_par", LEVEL(FIELD_BOOL, planner_par), .cosmetic = true},
    {"extras", LEVEL(FIELD_SPAN, extras_text), .ids = "card"},
    {"hero", LEVEL(FIELD_SPAN, hero_text), .ids = "hero"},
    {"refill", LEVEL(FIELD_SPAN, refill_text), .ids = "card"},
    {"goal", LEVEL(FIELD_CHOICE, goal), .choices = cards_goal_names},
    {"goal_health", LEVEL(FIELD_NUMBER, goal_health), 0, WRITTEN_LIMIT},
    {"move_limit", LEVEL(FIELD_NUMBER, move_limit), 0, WRITTEN_LIMIT},
    {"par", LEVEL(FIELD_NUMBER, par), 0, WRITTEN_LIMIT, .cosmetic = true},
    {0},
};

static const char *const effect_names[] = {"nothing", "heal",  "harm", "blade", "shield", "poison",
                                           "coins",   "chest", "bomb", "exit",  "wall",   NULL};

/* The default face of an effect stands in the same place as that effect. */
const char *const cards_face_names[] = {"blank",  "heart", "monster", "blade", "shield", "flask",
                                        "coins",  "chest", "bomb",    "door",  "stone",  "player",
                                        "knight", "thief", "witch",   "troll", "apple",  NULL};

#define KIND(type, member) FIELD(type, struct kind, member)

const struct field cards_kind_fields[] = {
    {"name", KIND(FIELD_TEXT, name), .cosmetic = true},
    {"description", KIND(FIELD_TEXT, description), .cosmetic = true},
    {"effect", KIND(FIELD_CHOICE, seen.effect), .choices = effect_names},
    {"face", KIND(FIELD_CHOICE, face), .choices = cards_face_names, .cosmetic = true},
    {"colour", KIND(FIELD_CHOICE, colour), .choices = ink_names, .cosmetic = true},
    {"chance", KIND(FIELD_CHANCE, chance)},
    {"value_base", KIND(FIELD_NUMBER, value_base), 1, WRITTEN_LIMIT},
    {"value_spread", KIND(FIELD_CHANCE, value_spread)},
    {"growth", KIND(FIELD_NUMBER, seen.growth), -STEP_LIMIT, STEP_LIMIT},
    {"value_limit", KIND(FIELD_NUMBER, value_limit), 1, VALUE_LIMIT},
    {"fuse", KIND(FIELD_NUMBER, fuse), 1, FUSE_LIMIT},
    {"contents", KIND(FIELD_SPAN, contents_text), .ids = "card"},
    {"remains", KIND(FIELD_SPAN, remains_text), .ids = "card"},
    {0},
};

#define HERO(type, member) FIELD(type, struct hero_section, member)

const struct field cards_hero_fields[] = {
    {"name", HERO(FIELD_TEXT, card.name), .cosmetic = true},
    {"description", HERO(FIELD_TEXT, card.description), .cosmetic = true},
    {"face", HERO(FIELD_CHOICE, card.face), .choices = cards_face_names, .cosmetic = true},
    {"blade_wear", HERO(FIELD_CHANCE, rules.blade_wear)},
    {"poison_effect", HERO(FIELD_NUMBER, rules.poison_effect), -STEP_LIMIT, STEP_LIMIT},
    {"wraps", HERO(FIELD_BOOL, rules.wraps)},
    {0},
};

const struct game_section cards_sections[] = {
    {"cards", cards_level_fields},     {"board"}, {"deck"}, {"card", cards_kind_fields, true},
    {"hero", cards_hero_fields, true}, {0},
};

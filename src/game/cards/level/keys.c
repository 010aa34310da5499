#include "game/cards/level/keys.h"

#include "game/core/ink.h"

enum { STEP_LIMIT = 99, PRICE_LIMIT = 999 };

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
    .punch = 3,
    .fury_period = 6,
    .shop_health = 6,
    .health_price = 4,
    .discard_price = 5,
    .restock_price = 2,
};

struct kind cards_kind_defaults(const struct cards_level *level)
{
    return (struct kind){
        .face = FACE_OF_EFFECT,
        .value_base = level->value_base,
        .value_spread = CHANCE_CERTAIN,
        .value_limit = VALUE_LIMIT,
        .fuse = 3,
        .is_dealt = true,
        .rules = {.blade_wear = CHANCE_CERTAIN, .poison_effect = -1},
        .seen = {.charge = 8, .ability_name = "", .ability_description = "", .feat = ""},
        .shop_at = 10,
        .boss_at = 20,
    };
}

const char *const cards_goal_names[] = {"none",  "exit", "health",  "clear",
                                        "coins", "boss", "survive", NULL};
const char *const cards_role_names[] = {"card", "boss", "relic", "hero", "tier", "act", NULL};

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
    {"planner_buys_cards", LEVEL(FIELD_BOOL, planner_buys_cards), .cosmetic = true},
    {"extras", LEVEL(FIELD_SPAN, extras_text), .ids = "card"},
    {"hero", LEVEL(FIELD_SPAN, hero_text), .ids = "hero"},
    {"refill", LEVEL(FIELD_SPAN, refill_text), .ids = "card"},
    {"goal", LEVEL(FIELD_CHOICE, goal), .choices = cards_goal_names},
    {"goal_health", LEVEL(FIELD_NUMBER, goal_health), 0, WRITTEN_LIMIT},
    {"move_limit", LEVEL(FIELD_NUMBER, move_limit), 0, WRITTEN_LIMIT},
    {"par", LEVEL(FIELD_NUMBER, par), 0, WRITTEN_LIMIT, .cosmetic = true},
    {"base", LEVEL(FIELD_SPAN, base_text)},
    {"fresh", LEVEL(FIELD_BOOL, is_fresh)},
    {"coins", LEVEL(FIELD_NUMBER, coins), 0, WRITTEN_LIMIT},
    {"punch", LEVEL(FIELD_NUMBER, punch), 1, WRITTEN_LIMIT},
    {"relics", LEVEL(FIELD_SPAN, relics_text), .ids = "relic"},
    {"acts", LEVEL(FIELD_SPAN, acts_text), .ids = "act"},
    {"tiers", LEVEL(FIELD_SPAN, tiers_text), .ids = "tier"},
    {"merchant", LEVEL(FIELD_SPAN, merchant_text), .ids = "card"},
    {"fury_period", LEVEL(FIELD_NUMBER, fury_period), 1, WRITTEN_LIMIT},
    {"shop_health", LEVEL(FIELD_NUMBER, shop_health), 1, WRITTEN_LIMIT},
    {"health_price", LEVEL(FIELD_NUMBER, health_price), 1, PRICE_LIMIT},
    {"discard_price", LEVEL(FIELD_NUMBER, discard_price), 1, PRICE_LIMIT},
    {"restock_price", LEVEL(FIELD_NUMBER, restock_price), 1, PRICE_LIMIT},
    {0},
};

static const char *const effect_names[] = {"nothing", "heal",  "harm", "blade", "shield", "poison",
                                           "coins",   "chest", "bomb", "exit",  "wall",   NULL};

/* The default face of an effect stands in the same place as that effect. */
const char *const cards_face_names[] = {"blank",  "heart", "monster", "blade", "shield", "flask",
                                        "coins",  "chest", "bomb",    "door",  "stone",  "player",
                                        "knight", "thief", "witch",   "troll", "apple",  NULL};

#define KIND(type, member) FIELD(type, struct kind_draft, kind.member)
#define DRAFT(type, member) FIELD(type, struct kind_draft, member)

/* The words of a trigger that an id follows. */
static const char *const id_leads[] = {"is", "become", "spawn", "add", NULL};

/* clang-format off */
#define TRIGGERS(key, moment) \
    {key, DRAFT(FIELD_SPAN, trigger_text[moment]), .ids = "card", .leads = id_leads}

#define LOOKS \
    {"name", DRAFT(FIELD_TEXT, name), .cosmetic = true}, \
    {"description", DRAFT(FIELD_TEXT, description), .cosmetic = true}, \
    {"face", KIND(FIELD_CHOICE, face), .choices = cards_face_names, .cosmetic = true}, \
    {"colour", KIND(FIELD_CHOICE, colour), .choices = ink_names, .cosmetic = true}, \
    {"art", KIND(FIELD_TEXT, art), .cosmetic = true}, \
    {"mark", KIND(FIELD_TEXT, mark), .cosmetic = true}, \
    {"letter", KIND(FIELD_TEXT, letter), .cosmetic = true}

#define HEARING \
    TRIGGERS("on_take", ON_TAKE), TRIGGERS("on_turn", ON_TURN), TRIGGERS("on_meet", ON_MEET), \
    TRIGGERS("on_kill", ON_KILL), TRIGGERS("on_hurt", ON_HURT), TRIGGERS("on_heal", ON_HEAL), \
    TRIGGERS("on_spill", ON_SPILL), TRIGGERS("on_block", ON_BLOCK), \
    TRIGGERS("on_break", ON_BREAK), TRIGGERS("on_coins", ON_COINS), TRIGGERS("on_deal", ON_DEAL), \
    TRIGGERS("on_use", ON_USE), TRIGGERS("on_dying", ON_DYING)

#define ON_THE_BOARD \
    LOOKS, HEARING, TRIGGERS("on_death", ON_DEATH), TRIGGERS("on_arrive", ON_ARRIVE), \
    {"chance", KIND(FIELD_CHANCE, chance)}, \
    {"value_base", KIND(FIELD_NUMBER, value_base), 1, WRITTEN_LIMIT}, \
    {"value_spread", KIND(FIELD_CHANCE, value_spread)}, \
    {"growth", KIND(FIELD_NUMBER, seen.growth), -STEP_LIMIT, STEP_LIMIT}, \
    {"value_limit", KIND(FIELD_NUMBER, value_limit), 1, VALUE_LIMIT}, \
    {"remains", KIND(FIELD_SPAN, remains_text), .ids = "card"}

#define HELD LOOKS, HEARING, TRIGGERS("on_gain", ON_GAIN), TRIGGERS("on_act", ON_ACT)

#define EARNED \
    {"wins", KIND(FIELD_NUMBER, wins_needed), 0, WRITTEN_LIMIT}, \
    {"bosses", KIND(FIELD_NUMBER, bosses_needed), 0, WRITTEN_LIMIT}, \
    {"feat", DRAFT(FIELD_TEXT, feat), .cosmetic = true}, \
    {"dealt", KIND(FIELD_BOOL, is_dealt), .cosmetic = true}
/* clang-format on */

static const struct field card_fields[] = {
    ON_THE_BOARD,
    EARNED,
    TRIGGERS("on_fuse", ON_FUSE),
    {"effect", KIND(FIELD_CHOICE, seen.effect), .choices = effect_names},
    {"fuse", KIND(FIELD_NUMBER, fuse), 1, FUSE_LIMIT},
    {"contents", KIND(FIELD_SPAN, contents_text), .ids = "card"},
    {"price", KIND(FIELD_NUMBER, seen.price), 0, PRICE_LIMIT},
    {"stock", KIND(FIELD_NUMBER, stock), 0, WRITTEN_LIMIT},
    {0},
};

static const struct field boss_fields[] = {ON_THE_BOARD, {0}};

static const struct field relic_fields[] = {
    HELD,
    EARNED,
    {"price", KIND(FIELD_NUMBER, seen.price), 0, PRICE_LIMIT},
    {0},
};

static const struct field hero_fields[] = {
    HELD,
    EARNED,
    TRIGGERS("ability", ON_ABILITY),
    {"blade_wear", KIND(FIELD_CHANCE, rules.blade_wear)},
    {"poison_effect", KIND(FIELD_NUMBER, rules.poison_effect), -STEP_LIMIT, STEP_LIMIT},
    {"wraps", KIND(FIELD_BOOL, rules.wraps)},
    {"health", KIND(FIELD_NUMBER, health), 0, WRITTEN_LIMIT},
    {"deck", KIND(FIELD_SPAN, deck_text), .ids = "card"},
    {"ability_name", DRAFT(FIELD_TEXT, ability_name), .cosmetic = true},
    {"ability_description", DRAFT(FIELD_TEXT, ability_description), .cosmetic = true},
    {"charge", KIND(FIELD_NUMBER, seen.charge), 1, STEP_LIMIT},
    {"aimed", KIND(FIELD_BOOL, seen.is_aimed)},
    {0},
};

static const struct field tier_fields[] = {
    HELD,
    {"feat", DRAFT(FIELD_TEXT, feat), .cosmetic = true},
    {0},
};

static const struct field act_fields[] = {
    HELD,
    {"deck", KIND(FIELD_SPAN, deck_text), .ids = "card"},
    {"boss", KIND(FIELD_SPAN, bosses_text), .ids = "card", .required = true},
    {"shop_at", KIND(FIELD_NUMBER, shop_at), 0, WRITTEN_LIMIT},
    {"boss_at", KIND(FIELD_NUMBER, boss_at), 1, WRITTEN_LIMIT},
    {0},
};

const struct field *const cards_role_fields[] = {card_fields, boss_fields, relic_fields,
                                                 hero_fields, tier_fields, act_fields};

const struct game_section cards_sections[] = {
    {"cards", cards_level_fields},
    {"board"},
    {"deck"},
    {"card", card_fields, true},
    {"hero", hero_fields, true},
    {"boss", boss_fields, true, "card"},
    {"relic", relic_fields, true},
    {"tier", tier_fields, true},
    {"act", act_fields, true},
    {0},
};

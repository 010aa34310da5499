/* The vocabulary of a level: its sections, their keys, and the words that values may use. */
#include "game/hexed/content/draft.h"
#include "game/hexed/floor/floor.h"

enum { COST_LIMIT = 99, AMOUNT_LIMIT = 999, CANDLE_LIMIT = 99999 };

const char *const hexed_ink_names[] = {"grey", "red",    "orange", "yellow", "green", "teal",
                                       "blue", "purple", "pink",   "brown",  "white", NULL};

const char *const hexed_kind_names[] = {"terrain", "action",  "enemy", "item", "object",
                                        "hex",     "ability", "tier",  NULL};

static const char *const shape_names[] = {"self",  "bolt", "line", "arc",   "ring", "blast",
                                          "cross", "star", "ally", "crowd", NULL};
static const char *const gait_names[] = {"chase", "keep_away", "still", "mirror", NULL};
static const char *const quirk_names[] = {
    "flying",  "phasing", "immortal", "heavy",  "fireproof", "spills", "spendthrift",
    "parries", "swings",  "shielded", "cycles", "boss",      NULL};
static const char *const role_names[] = {"plain",   "shop",  "offer", "passives",
                                         "actives", "tiers", NULL};

/* clang-format off */
#define SPAN(key, member) {key, FIELD(FIELD_SPAN, struct draft, member)}
#define FLAG(key, member) {key, FIELD(FIELD_BOOL, struct draft, definition.member)}
#define NUMBER(key, member, least, most) \
    {key, FIELD(FIELD_NUMBER, struct draft, definition.member), .low = (least), .high = (most)}
#define CHOICE(key, member, names) \
    {key, FIELD(FIELD_CHOICE, struct draft, definition.member), .choices = (names)}

#define WORDS SPAN("name", name), SPAN("description", description)
#define LOOK WORDS, SPAN("glyph", glyph), SPAN("symbol", symbol), \
    CHOICE("ink", entry.ink, hexed_ink_names)
#define MOVE(least_cost) NUMBER("cost", entry.cost, least_cost, COST_LIMIT), \
    CHOICE("shape", shape, shape_names), NUMBER("range", range, 1, HEXED_RANGE_LIMIT), \
    SPAN("effects", effects)
#define FEAT SPAN("feat", feat), CHOICE("deed", deed, hexed_deed_names), \
    NUMBER("goal", goal, 1, AMOUNT_LIMIT)

#define LEVEL_SPAN(key, member) {key, FIELD(FIELD_SPAN, struct tuning_draft, member)}
#define LEVEL_FLAG(member) {#member, FIELD(FIELD_BOOL, struct tuning_draft, tuning.member)}
#define LEVEL_NUMBER(member, least, most) \
    {#member, FIELD(FIELD_NUMBER, struct tuning_draft, tuning.member), .low = (least), .high = (most)}
/* clang-format on */

static const struct field level_fields[] = {
    LEVEL_SPAN("name", name),
    LEVEL_SPAN("description", description),
    LEVEL_SPAN("group", group),
    {"order", FIELD(FIELD_NUMBER, struct tuning_draft, order), .high = AMOUNT_LIMIT},
    LEVEL_SPAN("ending_text", ending),
    LEVEL_NUMBER(floors, 1, HEXED_FLOOR_LIMIT),
    LEVEL_NUMBER(size, FLOOR_BLOCK_SIDE, HEXED_SIDE_LIMIT),
    LEVEL_FLAG(camp),
    LEVEL_FLAG(hexes),
    LEVEL_FLAG(inheritance),
    LEVEL_NUMBER(health, 1, AMOUNT_LIMIT),
    LEVEL_NUMBER(gold, 0, AMOUNT_LIMIT),
    LEVEL_NUMBER(rest, 0, AMOUNT_LIMIT),
    LEVEL_NUMBER(sight, 1, HEXED_RANGE_LIMIT),
    LEVEL_NUMBER(step_cost, 1, COST_LIMIT),
    LEVEL_NUMBER(wait_cost, 1, COST_LIMIT),
    LEVEL_NUMBER(shove_cost, 1, COST_LIMIT),
    LEVEL_NUMBER(handle_cost, 1, COST_LIMIT),
    LEVEL_NUMBER(impact, 0, AMOUNT_LIMIT),
    LEVEL_NUMBER(fall, 0, AMOUNT_LIMIT),
    LEVEL_NUMBER(candle, 0, CANDLE_LIMIT),
    LEVEL_NUMBER(candle_per_gold, 1, AMOUNT_LIMIT),
    LEVEL_NUMBER(guard_distance, 0, HEXED_RANGE_LIMIT),
    LEVEL_NUMBER(growth, 0, AMOUNT_LIMIT),
    LEVEL_NUMBER(legacy_gold, 1, AMOUNT_LIMIT),
    LEVEL_SPAN("weapon", weapon),
    LEVEL_SPAN("pack", pack),
    LEVEL_SPAN("stalker", stalker),
    LEVEL_SPAN("trail", trail),
    {0},
};

static const struct field terrain_fields[] = {
    LOOK,
    MOVE(0),
    FLAG("solid", entry.solid),
    FLAG("opaque", opaque),
    FLAG("pit", pit),
    FLAG("grate", grate),
    FLAG("slippery", slippery),
    NUMBER("lasts", lasts, 0, AMOUNT_LIMIT),
    SPAN("faded", faded),
    SPAN("trodden", trodden),
    SPAN("broken", broken),
    SPAN("burnt", burnt),
    SPAN("switched", switched),
    {0},
};

static const struct field action_fields[] = {
    WORDS,
    MOVE(1),
    SPAN("intent_text", intent),
    FLAG("tracking", entry.tracking),
    NUMBER("uses", uses, 0, COST_LIMIT),
    NUMBER("price", price, 0, AMOUNT_LIMIT),
    {0},
};

static const struct field enemy_fields[] = {
    LOOK,
    SPAN("hint", hint),
    NUMBER("health", entry.health, 1, AMOUNT_LIMIT),
    NUMBER("step", entry.cost, 1, COST_LIMIT),
    CHOICE("gait", gait, gait_names),
    {"quirks", FIELD(FIELD_FLAGS, struct draft, definition.quirks), .choices = quirk_names},
    NUMBER("notice", notice, 1, COST_LIMIT),
    NUMBER("bounty", bounty, 0, AMOUNT_LIMIT),
    SPAN("actions", actions),
    SPAN("on_hurt", on_hurt),
    SPAN("on_death", on_death),
    {0},
};

static const struct field item_fields[] = {
    LOOK,
    MOVE(1),
    FLAG("weapon", entry.weapon),
    SPAN("traits", traits),
    NUMBER("price", price, 0, AMOUNT_LIMIT),
    NUMBER("weight", weight, 0, AMOUNT_LIMIT),
    NUMBER("depth", depth, 0, HEXED_FLOOR_LIMIT),
    {0},
};

static const struct field object_fields[] = {
    LOOK,
    NUMBER("cost", entry.cost, 0, COST_LIMIT),
    SPAN("effects", effects),
    FLAG("solid", entry.solid),
    FLAG("once", once),
    CHOICE("role", role, role_names),
    SPAN("offers", actions),
    NUMBER("wares", wares, 0, HEXED_WARE_LIMIT - 1),
    SPAN("stock", stock),
    CHOICE("deed", deed, hexed_deed_names),
    SPAN("say", lines[0]),
    SPAN("say_2", lines[1]),
    SPAN("say_3", lines[2]),
    SPAN("say_4", lines[3]),
    SPAN("say_5", lines[4]),
    SPAN("say_6", lines[5]),
    {0},
};

static const struct field hex_fields[] = {
    WORDS,
    FEAT,
    SPAN("curse", curse),
    SPAN("gift", gift),
    SPAN("curse_traits", curse_traits),
    SPAN("gift_traits", traits),
    {0},
};

static const struct field ability_fields[] = {
    WORDS, FEAT, MOVE(1), NUMBER("cooldown", cooldown, 0, AMOUNT_LIMIT), SPAN("traits", traits),
    {0},
};

static const struct field tier_fields[] = {
    WORDS,
    SPAN("feat", feat),
    SPAN("traits", traits),
    {0},
};

const struct game_section hexed_sections[] = {
    {"hexed", level_fields, false},
    [1 + HEXED_KIND_TERRAIN] = {"terrain", terrain_fields, true},
    [1 + HEXED_KIND_ACTION] = {"action", action_fields, true},
    [1 + HEXED_KIND_ENEMY] = {"enemy", enemy_fields, true},
    [1 + HEXED_KIND_ITEM] = {"item", item_fields, true},
    [1 + HEXED_KIND_OBJECT] = {"object", object_fields, true},
    [1 + HEXED_KIND_HEX] = {"hex", hex_fields, true},
    [1 + HEXED_KIND_ABILITY] = {"ability", ability_fields, true},
    [1 + HEXED_KIND_TIER] = {"tier", tier_fields, true},
    FLOOR_SECTIONS,
    {0},
};

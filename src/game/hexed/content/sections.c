#include "game/hexed/content/sections.h"

#include "game/core/ink.h"
#include "game/hexed/content/terrain.h"
#include "game/hexed/floor/library.h"

enum {
    COST_LIMIT = 99,
    AMOUNT_LIMIT = 999,
    CANDLE_LIMIT = 99999,
    USUAL_NOTICE = 5,
    USUAL_WEIGHT = 10,
    SURPRISE_LIMIT = 9,
};

/* The words of a trigger that an id follows. */
static const char *const id_leads[] = {"do",  "terrain", "summon", "become", "is",
                                       "any", "on",      "give",   NULL};

static const char *const shape_names[] = {"self",  "bolt", "line", "arc",   "ring", "blast",
                                          "cross", "star", "ally", "crowd", NULL};
static const char *const gait_names[] = {"chase", "keep_away", "still", "mirror", "retrace", NULL};
static const char *const quirk_names[] = {
    "flying", "phasing",  "immortal", "heavy", "fireproof", "spills",  "spendthrift", "parries",
    "swings", "shielded", "cycles",   "boss",  "looms",     "hardens", "steady",      NULL};
static const char *const role_names[] = {"plain", "shop",   "offer", "passives", "actives",
                                         "tiers", "heroes", "smith", "cache",    NULL};
static const char *const feature_names[] = {"rule", "route", "surprise", NULL};

/* clang-format off */
#define SPAN(key, member) {key, FIELD(FIELD_SPAN, struct draft, member)}
#define TEXT(key, member) {key, FIELD(FIELD_SPAN, struct draft, member), .cosmetic = true}
#define IDS(key, member) {key, FIELD(FIELD_SPAN, struct draft, member), .ids = HEXED_IDS}
#define TERMS(key, member) \
    {key, FIELD(FIELD_SPAN, struct draft, member), .ids = HEXED_IDS, .terms = true}
#define FLAG(key, member) {key, FIELD(FIELD_BOOL, struct draft, definition.member)}
#define NUMBER(key, member, least, most) \
    {key, FIELD(FIELD_NUMBER, struct draft, definition.member), .low = (least), .high = (most)}
#define CHOICE(key, member, names) \
    {key, FIELD(FIELD_CHOICE, struct draft, definition.member), .choices = (names)}

#define WORDS TEXT("name", name), TEXT("description", description)
#define SAY(number) TEXT("say_" #number, lines[(number) - 1])
#define LOOK WORDS, TEXT("glyph", glyph), TEXT("symbol", symbol), \
    {"ink", FIELD(FIELD_CHOICE, struct draft, definition.entry.ink), .choices = ink_names, \
     .cosmetic = true}
#define ART TEXT("sprite", sprite), TEXT("portrait", portrait)
#define LIGHT_COLOUR TEXT("light_colour", light_colour)
#define LIGHT LIGHT_COLOUR, \
    {"light", FIELD(FIELD_NUMBER, struct draft, definition.entry.light.radius), \
     .high = HEXED_LIGHT_LIMIT, .cosmetic = true}
#define EDITION \
    {"edition", FIELD(FIELD_NUMBER, struct draft, definition.edition), .high = INT32_MAX, .cosmetic = true}
#define DEALT FLAG("dealt", entry.dealt)
#define CHANCE DEALT, NUMBER("weight", weight, 0, AMOUNT_LIMIT), NUMBER("depth", depth, 0, HEXED_FLOOR_LIMIT)
#define UNTIL NUMBER("until", until, 0, HEXED_FLOOR_LIMIT)
#define QUIRKS {"quirks", FIELD(FIELD_FLAGS, struct draft, definition.quirks), .choices = quirk_names}
#define MOVE(least_cost) NUMBER("cost", entry.cost, least_cost, COST_LIMIT), \
    CHOICE("shape", shape, shape_names), NUMBER("range", range, 1, HEXED_RANGE_LIMIT), \
    TERMS("effects", effects)
#define FEAT TEXT("feat", feat), CHOICE("deed", deed, hexed_deed_names), \
    NUMBER("goal", goal, 1, AMOUNT_LIMIT)

#define ON(key, member, moment) \
    {key, FIELD_SPAN, offsetof(struct draft, member) + MOMENT_##moment * sizeof(struct ini_span), \
     sizeof(struct ini_span), .ids = HEXED_IDS, .leads = id_leads}
#define TRIGGERS(prefix, member) \
    ON(prefix "on_act", member, ACT), ON(prefix "on_ap", member, AP), \
    ON(prefix "on_step", member, STEP), ON(prefix "on_beat", member, BEAT), \
    ON(prefix "on_threat", member, THREAT), ON(prefix "on_hurt", member, HURT), \
    ON(prefix "on_kill", member, KILL), ON(prefix "on_death", member, DEATH), \
    ON(prefix "on_pay", member, PAY)
#define ENEMY_TRIGGERS(prefix, member) TRIGGERS(prefix, member), \
    ON(prefix "on_turn", member, TURN), ON(prefix "on_phase", member, PHASE), \
    ON(prefix "on_wake", member, WAKE)
#define CARRIED_TRIGGERS(prefix, member) TRIGGERS(prefix, member), \
    ON(prefix "on_wait", member, WAIT), \
    ON(prefix "on_shove", member, SHOVE), ON(prefix "on_use", member, USE), \
    ON(prefix "on_hit", member, HIT), ON(prefix "on_strike", member, STRIKE), \
    ON(prefix "on_dodge", member, DODGE), ON(prefix "on_floor", member, FLOOR)

#define GAUGE TEXT("charge_text", gauge)
#define CARRIED GAUGE, SPAN("traits", traits), CARRIED_TRIGGERS("", triggers)

#define LEVEL_TEXT(key, member) {key, FIELD(FIELD_SPAN, struct tuning_draft, member), .cosmetic = true}
#define LEVEL_IDS(member) {#member, FIELD(FIELD_SPAN, struct tuning_draft, member), .ids = HEXED_IDS}
#define LEVEL_FLAG(member) {#member, FIELD(FIELD_BOOL, struct tuning_draft, tuning.member)}
#define LEVEL_NUMBER(member, least, most) \
    {#member, FIELD(FIELD_NUMBER, struct tuning_draft, tuning.member), .low = (least), .high = (most)}
/* clang-format on */

static const struct field level_fields[] = {
    LABEL_FIELDS(struct tuning_draft),
    LEVEL_TEXT("ending_text", ending),
    LEVEL_NUMBER(floors, 1, HEXED_FLOOR_LIMIT),
    LEVEL_NUMBER(size, FLOOR_BLOCK_SIDE, HEXED_SIDE_LIMIT),
    LEVEL_FLAG(camp),
    LEVEL_FLAG(hexes),
    LEVEL_NUMBER(hex_limit, 1, HEXED_HEX_ROOM),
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
    {"legacy_gold", FIELD(FIELD_NUMBER, struct tuning_draft, tuning.inheritance_gold), .low = 1,
     .high = AMOUNT_LIMIT},
    LEVEL_IDS(weapon),
    LEVEL_IDS(pack),
    LEVEL_IDS(stalker),
    LEVEL_IDS(trail),
    LEVEL_FLAG(routes),
    LEVEL_FLAG(squads),
    LEVEL_FLAG(hexes_stay),
    LEVEL_FLAG(fresh_offers),
    LEVEL_NUMBER(refusal, 0, AMOUNT_LIMIT),
    LEVEL_NUMBER(surprises, 0, SURPRISE_LIMIT),
    LEVEL_NUMBER(more_surprises, 0, SURPRISE_LIMIT),
    LEVEL_IDS(hero),
    LEVEL_IDS(corpse),
    LEVEL_IDS(event_objects),
    {0},
};

static const struct field terrain_fields[] = {
    LOOK,
    LIGHT,
    EDITION,
    MOVE(0),
    {"role", FIELD(FIELD_CHOICE, struct draft, role), .choices = hexed_role_names,
     .cosmetic = true},
    FLAG("solid", entry.solid),
    FLAG("opaque", opaque),
    FLAG("pit", pit),
    FLAG("grate", grate),
    FLAG("slippery", slippery),
    NUMBER("lasts", lasts, 0, AMOUNT_LIMIT),
    IDS("faded", faded),
    IDS("trodden", trodden),
    IDS("broken", broken),
    IDS("burnt", burnt),
    IDS("switched", switched),
    IDS("shifted", shifted),
    {0},
};

static const struct field action_fields[] = {
    WORDS,
    MOVE(1),
    TEXT("intent_text", intent),
    FLAG("tracking", entry.tracking),
    NUMBER("uses", uses, 0, COST_LIMIT),
    NUMBER("burns", burns, 0, AMOUNT_LIMIT),
    NUMBER("price", price, 0, AMOUNT_LIMIT),
    {0},
};

static const struct field enemy_fields[] = {
    LOOK,
    ART,
    LIGHT,
    EDITION,
    TEXT("hint", hint),
    NUMBER("health", entry.health, 1, AMOUNT_LIMIT),
    NUMBER("step", entry.cost, 1, COST_LIMIT),
    CHOICE("gait", gait, gait_names),
    QUIRKS,
    NUMBER("notice", notice, 1, COST_LIMIT),
    NUMBER("bounty", bounty, 0, AMOUNT_LIMIT),
    IDS("actions", actions),
    NUMBER("phases", entry.phases, 1, HEXED_PHASE_LIMIT),
    IDS("actions_2", later_actions[0]),
    IDS("actions_3", later_actions[1]),
    TEXT("say", lines[0]),
    SAY(2),
    SAY(3),
    GAUGE,
    ENEMY_TRIGGERS("", triggers),
    {0},
};

static const struct field item_fields[] = {
    LOOK,
    ART,
    LIGHT,
    MOVE(1),
    FLAG("weapon", entry.weapon),
    CARRIED,
    NUMBER("price", price, 0, AMOUNT_LIMIT),
    CHANCE,
    IDS("improvements", improvements),
    {0},
};

static const struct field object_fields[] = {
    LOOK,
    ART,
    LIGHT,
    NUMBER("cost", entry.cost, 0, COST_LIMIT),
    TERMS("effects", effects),
    FLAG("solid", entry.solid),
    FLAG("once", once),
    CHOICE("role", role, role_names),
    IDS("offers", actions),
    NUMBER("wares", wares, 0, HEXED_WARE_LIMIT - 1),
    IDS("stock", stock),
    NUMBER("relics", relics, 0, HEXED_WARE_LIMIT - 1),
    NUMBER("lasts", lasts, 0, AMOUNT_LIMIT),
    FLAG("earned", entry.earned),
    DEALT,
    TEXT("feat", feat),
    TEXT("rescue_text", story),
    TEXT("say_won", remarks[OUTCOME_WON]),
    TEXT("say_early", remarks[OUTCOME_EARLY]),
    TEXT("say_late", remarks[OUTCOME_LATE]),
    TEXT("say_boss", remarks[OUTCOME_BOSS]),
    TEXT("say_dark", remarks[OUTCOME_DARK]),
    CHOICE("deed", deed, hexed_deed_names),
    /* clang-format off */
    TEXT("say", lines[0]), SAY(2), SAY(3), SAY(4), SAY(5), SAY(6), SAY(7), SAY(8),
    SAY(9), SAY(10), SAY(11), SAY(12), SAY(13), SAY(14), SAY(15), SAY(16),
    /* clang-format on */
    {0},
};

static const struct field hex_fields[] = {
    WORDS,
    FEAT,
    DEALT,
    UNTIL,
    GAUGE,
    TEXT("curse", curse),
    TEXT("gift", gift),
    SPAN("curse_traits", curse_traits),
    SPAN("gift_traits", traits),
    CARRIED_TRIGGERS("curse_", curse_triggers),
    CARRIED_TRIGGERS("gift_", triggers),
    {0},
};

static const struct field ability_fields[] = {
    WORDS, FEAT, MOVE(1), DEALT, NUMBER("cooldown", entry.cooldown, 0, AMOUNT_LIMIT), CARRIED, {0},
};

static const struct field tier_fields[] = {
    WORDS,
    TEXT("feat", feat),
    DEALT,
    NUMBER("rank", entry.rank, -1, COST_LIMIT),
    IDS("with", with),
    CARRIED,
    ENEMY_TRIGGERS("enemy_", enemy_triggers),
    {0},
};

static const struct field hero_fields[] = {
    LOOK,    ART, LIGHT_COLOUR, FEAT, DEALT, IDS("weapon", weapon_id), IDS("ability", ability),
    CARRIED, {0},
};

static const struct field relic_fields[] = {
    LOOK, ART, CHANCE, NUMBER("price", price, 0, AMOUNT_LIMIT), CARRIED, {0},
};

static const struct field mark_fields[] = {
    WORDS,
    CHANCE,
    NUMBER("health", entry.health, 0, AMOUNT_LIMIT),
    NUMBER("bounty", bounty, 0, AMOUNT_LIMIT),
    QUIRKS,
    GAUGE,
    ENEMY_TRIGGERS("", triggers),
    {0},
};

static const struct field feature_fields[] = {
    WORDS,
    CHOICE("role", entry.feature_role, feature_names),
    CHANCE,
    UNTIL,
    IDS("holds", holds),
    FLAG("guarded", guarded),
    NUMBER("elites", elites, 0, COST_LIMIT),
    FLAG("species", species),
    CARRIED,
    ENEMY_TRIGGERS("enemy_", enemy_triggers),
    {0},
};

static const struct field ending_fields[] = {
    WORDS, FEAT, DEALT, TEXT("ending_text", story), NUMBER("floor", floor, 0, HEXED_FLOOR_LIMIT),
    {0},
};

const struct game_section hexed_sections[] = {
    {"hexed", level_fields, false},
    [1 + HEXED_KIND_TERRAIN] = {"terrain", terrain_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_ACTION] = {"action", action_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_ENEMY] = {"enemy", enemy_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_ITEM] = {"item", item_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_OBJECT] = {"object", object_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_HEX] = {"hex", hex_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_ABILITY] = {"ability", ability_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_TIER] = {"tier", tier_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_HERO] = {"hero", hero_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_RELIC] = {"relic", relic_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_MARK] = {"mark", mark_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_FEATURE] = {"feature", feature_fields, true, HEXED_IDS},
    [1 + HEXED_KIND_ENDING] = {"ending", ending_fields, true, HEXED_IDS},
    {"region", floor_region_fields, true},
    {"block", floor_block_fields, true},
    {"cells", NULL, true, "block"},
    {"floor", floor_drawn_fields, true},
    {"map", NULL, true, "floor"},
    {0},
};

const struct tuning_draft hexed_tuning_defaults = {.tuning = {
                                                       .floors = 9,
                                                       .size = 21,
                                                       .camp = true,
                                                       .hexes = true,
                                                       .hex_limit = HEXED_HEX_LIMIT,
                                                       .inheritance = true,
                                                       .health = 12,
                                                       .rest = 2,
                                                       .sight = 7,
                                                       .step_cost = 2,
                                                       .wait_cost = 1,
                                                       .shove_cost = 2,
                                                       .handle_cost = 1,
                                                       .impact = 2,
                                                       .fall = 3,
                                                       .candle = 200,
                                                       .candle_per_gold = 5,
                                                       .guard_distance = 5,
                                                       .growth = 50,
                                                       .inheritance_gold = 8,
                                                   }};

struct draft hexed_draft_defaults(enum hexed_kind kind)
{
    static const struct hexed_entry entries[HEXED_KIND_COUNT] = {
        [HEXED_KIND_ACTION] = {.cost = 1},  [HEXED_KIND_ENEMY] = {.cost = 2, .health = 1},
        [HEXED_KIND_ITEM] = {.cost = 1},    [HEXED_KIND_OBJECT] = {.solid = true},
        [HEXED_KIND_ABILITY] = {.cost = 1},
    };
    struct draft draft = {{entries[kind], .range = 1, .goal = 1, .until = HEXED_FLOOR_LIMIT},
                          .role = HEXED_NONE};
    draft.definition.entry.kind = kind;
    draft.definition.entry.dealt = true;
    draft.definition.entry.phases = 1;
    draft.definition.entry.light.colour = HEXED_NO_COLOUR;
    draft.definition.weight = kind >= HEXED_KIND_RELIC ? USUAL_WEIGHT : 0;
    draft.definition.notice = kind == HEXED_KIND_ENEMY ? USUAL_NOTICE : 0;
    return draft;
}

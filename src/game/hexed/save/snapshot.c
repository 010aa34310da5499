#include "game/hexed/save/snapshot.h"

#include "game/hexed/world/choice.h"

/* clang-format off */
#define NUMBER(owner, key, member, least, most) \
    {key, FIELD(FIELD_NUMBER, struct owner, member), .low = (least), .high = (most)}
#define CELL(owner, key, member, least) \
    {key, FIELD(FIELD_POINT, struct owner, member), .low = (least), .high = HEXED_SIDE_LIMIT, .required = true}
#define FLAG(owner, key, member) {key, FIELD(FIELD_BOOL, struct owner, member)}
#define NAMES(owner, member) {#member, FIELD(FIELD_SPAN, struct owner, member)}

#define RUN(member, least, most) NUMBER(run_record, #member, state.member, least, most)
#define HERO(member, least, most) NUMBER(run_record, #member, state.hero.member, least, most)
#define ENEMY(member, least, most) NUMBER(part_record, #member, enemy.member, least, most)
/* clang-format on */

static const char *const outcome_names[] = {"none", "won", "early", "late", "boss", "dark", NULL};

const struct field snapshot_run_fields[] = {
    RUN(seed, 0, UINT32_MAX),
    {"random", FIELD(FIELD_BITS, struct run_record, state.random), .required = true},
    RUN(floor, 0, HEXED_FLOOR_LIMIT),
    RUN(clock, 0, HEXED_TOTAL_LIMIT),
    RUN(candle, 0, HEXED_TOTAL_LIMIT),
    RUN(max_candle, 0, HEXED_TOTAL_LIMIT),
    RUN(next_id, 1, HEXED_TOTAL_LIMIT),
    RUN(inherited_gold, 0, HEXED_TOTAL_LIMIT),
    RUN(enemy_room, 1, HEXED_CROWD_LIMIT),
    RUN(object_room, 1, HEXED_CROWD_LIMIT),
    FLAG(run_record, "won", state.won),
    FLAG(run_record, "hurt_here", state.hurt_here),
    FLAG(run_record, "stalked", state.stalked),
    CELL(run_record, "entry", state.entry, 0),
    CELL(run_record, "exit", state.exit, 0),
    CELL(run_record, "hero", state.hero.at, 0),
    HERO(health, 0, HEXED_NUMBER_LIMIT),
    HERO(vigour, 0, HEXED_NUMBER_LIMIT),
    HERO(shield, 0, HEXED_NUMBER_LIMIT),
    HERO(surcharge, -HEXED_PRICE_LIMIT, HEXED_PRICE_LIMIT),
    HERO(gold, 0, HEXED_TOTAL_LIMIT),
    HERO(cooldown, 0, HEXED_NUMBER_LIMIT),
    HERO(last_price, 0, HEXED_PRICE_LIMIT),
    FLAG(run_record, "waited", state.hero.waited),
    NAMES(run_record, weapon),
    NAMES(run_record, passive),
    NAMES(run_record, active),
    NAMES(run_record, tier),
    NAMES(run_record, pack),
    NAMES(run_record, killer),
    NAMES(run_record, blow),
    NAMES(run_record, known),
    {"choice", FIELD(FIELD_CHOICE, struct run_record, state.pending.kind),
     .choices = hexed_choice_names},
    CELL(run_record, "choice_at", state.pending.at, 0),
    NAMES(run_record, on_offer),
    NAMES(run_record, ware),
    FLAG(run_record, "gratis", state.pending.gratis),
    NAMES(run_record, who),
    NAMES(run_record, relics),
    NAMES(run_record, region),
    NAMES(run_record, rule),
    NAMES(run_record, route),
    NAMES(run_record, surprise),
    NAMES(run_record, ending),
    NAMES(run_record, last_hexes),
    NAMES(run_record, last_relics),
    NAMES(run_record, freed),
    NAMES(run_record, keepsake),
    RUN(prizes, 0, HEXED_RELIC_ROOM),
    RUN(corpse_floor, 0, HEXED_FLOOR_LIMIT),
    {"last_run", FIELD(FIELD_CHOICE, struct run_record, state.last_run), .choices = outcome_names},
    HERO(recent, 0, HEXED_RECENT_LIMIT),
    {0},
};

static const struct field hex_fields[] = {
    NAMES(part_record, kind),
    NUMBER(part_record, "progress", hex.progress, 0, HEXED_NUMBER_LIMIT),
    FLAG(part_record, "broken", hex.broken),
    {0},
};

static const struct field enemy_fields[] = {
    NAMES(part_record, kind),
    ENEMY(id, 1, HEXED_TOTAL_LIMIT),
    CELL(part_record, "at", enemy.at, 0),
    CELL(part_record, "aim", enemy.aim, -1),
    ENEMY(health, 1, HEXED_NUMBER_LIMIT),
    ENEMY(max_health, 1, HEXED_NUMBER_LIMIT),
    ENEMY(bank, 0, HEXED_NUMBER_LIMIT),
    ENEMY(surcharge, -HEXED_PRICE_LIMIT, HEXED_PRICE_LIMIT),
    ENEMY(shield, 0, HEXED_NUMBER_LIMIT),
    ENEMY(intent, INTENT_REST, HEXED_ACTION_LIMIT - 1),
    ENEMY(turn, 0, HEXED_ACTION_LIMIT - 1),
    ENEMY(used, 0, HEXED_NUMBER_LIMIT),
    ENEMY(parry, 0, HEXED_PRICE_LIMIT),
    ENEMY(purse, 0, HEXED_NUMBER_LIMIT),
    ENEMY(slumber, 0, HEXED_NUMBER_LIMIT),
    FLAG(part_record, "awake", enemy.awake),
    FLAG(part_record, "drowsy", enemy.drowsy),
    FLAG(part_record, "summoned", enemy.summoned),
    FLAG(part_record, "beaten", enemy.beaten),
    FLAG(part_record, "in_sight", enemy.in_sight),
    NAMES(part_record, mark),
    ENEMY(squad, 0, INT16_MAX),
    ENEMY(phase, 0, HEXED_PHASE_LIMIT - 1),
    ENEMY(hardness, 0, HEXED_PRICE_LIMIT),
    ENEMY(script, 0, HEXED_RECENT_LIMIT),
    FLAG(part_record, "engaged", enemy.engaged),
    FLAG(part_record, "met", enemy.met),
    {0},
};

static const struct field object_fields[] = {
    NAMES(part_record, kind),
    CELL(part_record, "at", object.at, 0),
    NUMBER(part_record, "line", object.line, 0, HEXED_LINE_LIMIT - 1),
    NUMBER(part_record, "spares", object.spares, 0, HEXED_STACK_LIMIT - 1),
    FLAG(part_record, "spent", object.spent),
    NAMES(part_record, wares),
    NUMBER(part_record, "talks", object.talks, 0, 2),
    NUMBER(part_record, "left", object.left, 0, HEXED_NUMBER_LIMIT),
    {0},
};

static const struct field stack_fields[] = {
    NUMBER(part_record, "slot", slot, 1, HEXED_PACK_LIMIT),
    NUMBER(part_record, "spares", spares, 1, HEXED_STACK_LIMIT - 1),
    {0},
};

static const struct field memory_fields[] = {
    NAMES(part_record, kind),
    CELL(part_record, "at", at, 0),
    {0},
};

static const struct field lair_fields[] = {
    CELL(part_record, "at", at, 0),
    {0},
};

static const struct field timer_fields[] = {
    CELL(part_record, "at", at, 0),
    NUMBER(part_record, "left", left, 1, HEXED_NUMBER_LIMIT),
    {0},
};

/* The loader holds each kind of part to its own limit. None has more than a floor has cells. */
/* clang-format off */
#define TABLE(kind, fields, old) \
    {kind, fields, sizeof(struct part_record), (size_t)HEXED_SIDE_LIMIT * HEXED_SIDE_LIMIT, .old_kind = (old)}
/* clang-format on */

const struct table snapshot_tables[PART_COUNT] = {
    [PART_HEX] = TABLE("hexes", hex_fields, "hex"),
    [PART_STACK] = TABLE("stacks", stack_fields, NULL),
    [PART_ENEMY] = TABLE("enemies", enemy_fields, "enemy"),
    [PART_OBJECT] = TABLE("objects", object_fields, "object"),
    [PART_MEMORY] = TABLE("memories", memory_fields, "memory"),
    [PART_LAIR] = TABLE("lairs", lair_fields, NULL),
    [PART_TIMER] = TABLE("timers", timer_fields, "timer"),
};

void snapshot_deed_fields(struct field fields[DEED_COUNT])
{
    for (size_t deed = 1; deed < DEED_COUNT; deed++) {
        fields[deed - 1] =
            (struct field){hexed_deed_names[deed], FIELD_NUMBER, deed * sizeof(int32_t),
                           sizeof(int32_t), .high = HEXED_TOTAL_LIMIT};
    }
    fields[DEED_COUNT - 1] = (struct field){0};
}

void snapshot_terrain_legend(const struct hexed_level *level, char legend[HEXED_TERRAIN_LIMIT + 1])
{
    const int32_t count = level->first[HEXED_KIND_TERRAIN + 1];
    for (int32_t i = 0; i < count; i++) {
        legend[i] = level->definitions[i].entry.glyph;
    }
    legend[count] = '\0';
}

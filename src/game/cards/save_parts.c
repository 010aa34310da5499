#include "game/cards/save_parts.h"

#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/cards/run/act.h"
#include "game/format/table.h"
#include "game/memory.h"

static const char *const stage_names[] = {"opening", "merchant", "boss", NULL};

struct saved {
    struct game game;
    char aimer[ID_SIZE];
    char advice[COMMAND_TEXT_SIZE];
};

#define SAVED(type, member) FIELD(type, struct saved, member)
#define PART(type, member) SAVED(type, game.parts.member)

static const struct field part_fields[] = {
    {"max_health", SAVED(FIELD_NUMBER, game.max_health), 0, VALUE_LIMIT, .required = true},
    {"made", PART(FIELD_NUMBER, made), 0, VALUE_LIMIT},
    {"charge", PART(FIELD_NUMBER, charge), 0, WRITTEN_LIMIT},
    {"way", PART(FIELD_CHOICE, way), .choices = cards_way_names, .required = true},
    {"doubling", PART(FIELD_BOOL, is_doubling)},
    {"act_moves", PART(FIELD_NUMBER, run.act_moves), 0, VALUE_LIMIT},
    {"boss_full", PART(FIELD_NUMBER, run.boss_full), 0, VALUE_LIMIT},
    {"aimer", SAVED(FIELD_TEXT, aimer), .required = true},
    {"advice", SAVED(FIELD_TEXT, advice)},
    {0},
};

static const struct field run_fields[] = {
    {"shop", PART(FIELD_BITS, run.shop), .required = true},
    {"earned", PART(FIELD_NUMBER, run.earned), 0, TOTAL_LIMIT},
    {"act", PART(FIELD_NUMBER, run.act), 0, ACT_LIMIT - 1},
    {"stage", PART(FIELD_CHOICE, run.stage), .choices = stage_names},
    {"tier", PART(FIELD_NUMBER, run.tier), 0, TIER_LIMIT},
    {"phase", PART(FIELD_CHOICE, run.phase), .choices = cards_phase_names},
    {"discarded", PART(FIELD_BOOL, run.has_discarded)},
    {"teaches", PART(FIELD_BOOL, run.teaches)},
    {"wins", PART(FIELD_NUMBER, run.wins), 0, WRITTEN_LIMIT},
    {"bosses", PART(FIELD_NUMBER, run.bosses), 0, WRITTEN_LIMIT},
    {0},
};

/* A row of any of the tables. */
struct row {
    char kind[ID_SIZE];
    enum cards_role role;
    int16_t value;
    int16_t counters[COUNTER_LIMIT];
    bool is_gone; /* dealt, or sold */
    bool is_of_act;
};

#define ROW(type, member) FIELD(type, struct row, member)

/* clang-format off */
#define KIND_COLUMNS \
    {"role", ROW(FIELD_CHOICE, role), .choices = cards_role_names}, \
    {"kind", ROW(FIELD_TEXT, kind), .required = true}
#define COUNT_COLUMNS \
    {"first", ROW(FIELD_NUMBER, counters[0]), 0, TRIGGER_AMOUNT_LIMIT}, \
    {"second", ROW(FIELD_NUMBER, counters[1]), 0, TRIGGER_AMOUNT_LIMIT}, \
    {"third", ROW(FIELD_NUMBER, counters[2]), 0, TRIGGER_AMOUNT_LIMIT}
/* clang-format on */

static const struct field cell_fields[] = {
    {"threat", ROW(FIELD_NUMBER, value), 0, WRITTEN_LIMIT}, COUNT_COLUMNS, {0}};
static const struct field owner_fields[] = {KIND_COLUMNS, COUNT_COLUMNS, {0}};
static const struct field boss_fields[] = {KIND_COLUMNS, {0}};
static const struct field ware_fields[] = {KIND_COLUMNS, {"sold", ROW(FIELD_BOOL, is_gone)}, {0}};
static const struct field pile_fields[] = {
    KIND_COLUMNS,
    {"value", ROW(FIELD_NUMBER, value), 0, WRITTEN_LIMIT},
    {"dealt", ROW(FIELD_BOOL, is_gone)},
    {"of_act", ROW(FIELD_BOOL, is_of_act)},
    {0},
};

static const struct table cell_table = {"cells", cell_fields, sizeof(struct row), CELL_LIMIT};
static const struct table owner_table = {"owners", owner_fields, sizeof(struct row), OWNER_LIMIT};
static const struct table boss_table = {"bosses", boss_fields, sizeof(struct row), ACT_LIMIT};
static const struct table ware_table = {"wares", ware_fields, sizeof(struct row), SHELF + SHELF};
static const struct table pile_table = {"pile", pile_fields, sizeof(struct row), PILE_LIMIT};

static void write_row(struct buffer *out, const struct table *table, const struct kind *kind,
                      struct row row)
{
    row.role = kind->seen.role;
    memcpy(row.kind, kind->id, ID_SIZE);
    table_write_row(out, table, &row);
}

static void save_run(const struct saved *saved, struct buffer *out)
{
    const struct cards_level *level = saved->game.level;
    const struct run *run = &saved->game.parts.run;
    ini_write_section(out, "run", "");
    fields_write(out, run_fields, saved, NULL);
    table_write(out, &boss_table, NULL, 0);
    for (int32_t i = 0; i < level->acts.count; i++) {
        write_row(out, &boss_table, &level->kinds[run->boss_of[i]], (struct row){0});
    }
    table_write(out, &ware_table, NULL, 0);
    for (size_t i = 0; i < COUNT_OF(run->wares); i++) {
        write_row(out, &ware_table, &level->kinds[run->wares[i].kind],
                  (struct row){.is_gone = run->wares[i].is_sold});
    }
    table_write(out, &pile_table, NULL, 0);
    for (const struct deck_card *card = run->deck; card < run->deck + run->deck_count; card++) {
        write_row(out, &pile_table, &level->kinds[card->kind],
                  (struct row){.value = card->value,
                               .is_gone = card->is_dealt,
                               .is_of_act = card->is_of_act});
    }
}

void cards_save_parts(const struct game *game, struct buffer *out)
{
    const struct parts *parts = &game->parts;
    struct saved saved = {*game};
    memcpy(saved.aimer, game->level->kinds[parts->aimer].id, ID_SIZE);
    if (parts->has_advice) {
        command_spell(cards_rules.verbs, &parts->advice, saved.advice);
    }
    ini_write_section(out, "parts", "");
    fields_write(out, part_fields, &saved, NULL);
    table_write(out, &cell_table, NULL, 0);
    for (int32_t cell = 0; cell < game_cells(game); cell++) {
        struct row row = {.value = parts->threats[cell]};
        memcpy(row.counters, game->cards[cell].counters, sizeof row.counters);
        table_write_row(out, &cell_table, &row);
    }
    table_write(out, &owner_table, NULL, 0);
    for (int32_t i = 0; i < parts->owner_count; i++) {
        struct row row = {0};
        memcpy(row.counters, parts->owners[i].counters, sizeof row.counters);
        write_row(out, &owner_table, &game->level->kinds[parts->owners[i].kind], row);
    }
    if (cards_is_adventure(game->level)) {
        save_run(&saved, out);
    }
}

/* The kind that a row names, if the level can meet it, or -1. */
static int32_t kind_of(const struct cards_level *level, const struct row *row)
{
    const int32_t kind = cards_kind_find_role(level, row->role, ini_span_of(row->kind));
    return kind >= 0 && level->kinds[kind].is_used ? kind : -1;
}

static bool load_counters(const struct kind *kind, const struct row *row, int16_t *counters)
{
    bool ok = true;
    memcpy(counters, row->counters, sizeof row->counters);
    for (size_t i = 0; i < kind->triggers.count; i++) {
        const struct trigger *trigger = &kind->triggers.items[i];
        ok &= trigger->pace == TRIGGER_ALWAYS ||
              counters[trigger->counter] < trigger->period + (trigger->pace == TRIGGER_FIRST);
    }
    return ok;
}

static bool load_cell(struct game *game, int32_t cell, const struct row *row)
{
    game->parts.threats[cell] = row->value;
    game->parts.has_threats |= row->value > 0;
    return load_counters(game_kind(game, game->cards[cell]), row, game->cards[cell].counters);
}

/* The hero comes first, then the act and the tiers, then relics. */
static bool load_owner(struct game *game, int32_t place, const struct row *row)
{
    const struct cards_level *level = game->level;
    const struct run *run = &game->parts.run;
    const bool is_adventure = cards_is_adventure(level);
    const int32_t first_relic = is_adventure ? OWNER_ACT + 1 + run->tier : 1;
    const int32_t kind = place == OWNER_HERO && !is_adventure ? level->hero : kind_of(level, row);
    if (kind < 0) {
        return false;
    }
    cards_hold(game, kind);
    game->hero = place == OWNER_HERO ? &level->kinds[kind] : game->hero;
    const bool fits = place >= first_relic
                          ? row->role == CARDS_ROLE_RELIC && place - first_relic < RELIC_LIMIT
                      : place == OWNER_HERO ? !is_adventure || row->role == CARDS_ROLE_HERO
                      : place == OWNER_ACT  ? kind == level->acts.items[run->act]
                                            : kind == level->tiers.items[place - OWNER_ACT - 1];
    return fits && load_counters(&level->kinds[kind], row, game->parts.owners[place].counters);
}

static bool load_boss(struct game *game, int32_t act, const struct row *row)
{
    const struct cards_level *level = game->level;
    const struct kind_list bosses = level->kinds[level->acts.items[act]].bosses;
    for (int32_t i = 0; i < bosses.count; i++) {
        if (bosses.items[i] == kind_of(level, row)) {
            game->parts.run.boss_of[act] = bosses.items[i];
            return true;
        }
    }
    return false;
}

static bool load_ware(struct game *game, int32_t place, const struct row *row)
{
    const int32_t kind = kind_of(game->level, row);
    game->parts.run.wares[place] = (struct ware){(uint16_t)kind, row->is_gone};
    return kind == KIND_PLAYER || (kind > 0 && game->level->kinds[kind].seen.price > 0);
}

static bool load_deck_card(struct game *game, int32_t place, const struct row *row)
{
    struct run *run = &game->parts.run;
    const int32_t kind = kind_of(game->level, row);
    run->deck[run->deck_count++] =
        (struct deck_card){(uint16_t)kind, row->value, row->is_gone, row->is_of_act};
    return kind > KIND_PLAYER && kind_is_card(&game->level->kinds[kind]) &&
           (place > 0 ? run->deck[place - 1].is_of_act <= row->is_of_act : !row->is_of_act) &&
           (row->value > 0) == kind_has_value(&game->level->kinds[kind]) &&
           row->value <= game->level->kinds[kind].value_limit;
}

struct list {
    const struct table *table;
    bool (*load)(struct game *game, int32_t place, const struct row *row);
    int32_t fewest;
    int32_t most;
};

bool cards_load_refuse(struct game_position at, struct game_error *error)
{
    return game_fail(error, at, "no game of this level can come to this");
}

static bool load_list(struct game *game, const struct ini *ini, const struct list *list,
                      struct game_error *error)
{
    const struct ini_section *section = ini_require(ini, list->table->kind, "", error);
    struct table_rows rows = {0};
    if (section == NULL || !table_read(ini, list->table, &rows, error)) {
        return false;
    }
    const int32_t count = (int32_t)rows.count;
    bool ok =
        (count >= list->fewest && count <= list->most) || cards_load_refuse(section->at, error);
    for (int32_t i = 0; ok && i < count; i++) {
        ok = list->load(game, i, (const struct row *)rows.items + i) ||
             cards_load_refuse(rows.at[i], error);
    }
    table_rows_free(&rows);
    return ok;
}

/* A hint that is a move is kept in the game's `hint`. */
static bool load_advice(struct saved *saved)
{
    struct game_command *advice = &saved->game.parts.advice;
    return saved->game.assisted &&
           command_parse(cards_rules.verbs, saved->advice, advice) == NULL &&
           (advice->verb == CARDS_USE || advice->verb == CARDS_CHOOSE);
}

/* Only the last act stays ended, and a boss that has been drawn stays until its act ends. */
static bool is_act_possible(const struct game *game)
{
    const struct run *run = &game->parts.run;
    if (game->escaped) {
        return game->health <= 0 || game_is_last_act(game);
    }
    const int32_t boss = run->boss_of[run->act];
    return run->stage != STAGE_BOSS || game->next.kind == boss || cards_lies_on_board(game, boss);
}

static bool load_fields(struct saved *saved, const struct ini *ini, struct game_error *error)
{
    const struct cards_level *level = saved->game.level;
    struct parts *parts = &saved->game.parts;
    const struct ini_section *section = ini_require(ini, "parts", "", error);
    if (section == NULL || !fields_read(section, part_fields, saved, error)) {
        return false;
    }
    parts->aimer = cards_kind_find_any(level, saved->aimer);
    parts->has_advice = saved->advice[0] != '\0';
    if (parts->aimer < 0 || (saved->game.max_health > 0) != (level->max_health > 0) ||
        (parts->has_advice && !load_advice(saved))) {
        return cards_load_refuse(section->at, error);
    }
    if (!cards_is_adventure(level)) {
        return true;
    }
    section = ini_require(ini, "run", "", error);
    return section != NULL && fields_read(section, run_fields, saved, error) &&
           ((parts->run.act < level->acts.count && parts->run.tier <= level->tiers.count) ||
            cards_load_refuse(section->at, error));
}

bool cards_load_parts(struct game *game, const struct ini *ini, struct game_error *error)
{
    struct saved saved = {*game};
    if (!load_fields(&saved, ini, error)) {
        return false;
    }
    *game = saved.game;
    const int32_t acts = game->level->acts.count;
    const struct list lists[] = {
        {&cell_table, load_cell, game_cells(game), game_cells(game)},
        {&owner_table, load_owner, acts > 0 ? OWNER_ACT + 1 + game->parts.run.tier : 1,
         OWNER_LIMIT},
        {&boss_table, load_boss, acts, acts},
        {&ware_table, load_ware, 2 * SHELF, 2 * SHELF},
        {&pile_table, load_deck_card, 1, PILE_LIMIT},
    };
    enum { LISTS_WITHOUT_ACTS = 2 };
    for (size_t i = 0; i < (acts > 0 ? COUNT_OF(lists) : LISTS_WITHOUT_ACTS); i++) {
        if (!load_list(game, ini, &lists[i], error)) {
            return false;
        }
    }
    return (game->parts.charge <= game->hero->seen.charge &&
            (acts == 0 || is_act_possible(game))) ||
           cards_load_refuse(ini_find(ini, "parts", "")->at, error);
}

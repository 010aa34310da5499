/* The [cards] section, and what follows from a level as a whole. */
#include "game/cards/level.h"

#include "game/core/fingerprint.h"
#include "game/memory.h"

#include <stdlib.h>

enum { DEFAULT_ORDER = 1000 };

const char *const cards_goal_names[] = {"none", "exit", "health", "clear", "coins", NULL};

#define LEVEL(type, member) FIELD(type, struct cards_level, member)

const struct field cards_level_fields[] = {
    {"name", LEVEL(FIELD_TEXT, name), .cosmetic = true},
    {"description", LEVEL(FIELD_TEXT, description), .cosmetic = true},
    {"group", LEVEL(FIELD_TEXT, group), .cosmetic = true},
    {"order", LEVEL(FIELD_NUMBER, order), 0, WRITTEN_LIMIT, .cosmetic = true},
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
    {"extras", LEVEL(FIELD_SPAN, extras_text)},
    {"hero", LEVEL(FIELD_SPAN, hero_text)},
    {"refill", LEVEL(FIELD_SPAN, refill_text)},
    {"goal", LEVEL(FIELD_CHOICE, goal), .choices = cards_goal_names},
    {"goal_health", LEVEL(FIELD_NUMBER, goal_health), 0, WRITTEN_LIMIT},
    {"move_limit", LEVEL(FIELD_NUMBER, move_limit), 0, WRITTEN_LIMIT},
    {"par", LEVEL(FIELD_NUMBER, par), 0, WRITTEN_LIMIT, .cosmetic = true},
    {0},
};

/* Classic, but for the size of the board, which waits to see whether one is drawn. */
static void set_defaults(struct cards_level *level)
{
    level->health = 10;
    level->points_per_move = 1;
    level->points_per_level = 10;
    level->start_level = 1;
    level->red_chance_per_level = 10 * CHANCE_PERCENT;
    level->red_chance_max = 50 * CHANCE_PERCENT;
    level->value_base = 1;
    level->value_per_level = 1;
    level->order = DEFAULT_ORDER;
}

static bool read_extras(struct cards_level *level, struct game_error *error)
{
    if (!cards_kinds_list(level, level->extras_text, &level->extras, error)) {
        return false;
    }
    int32_t total = 0;
    for (int32_t i = 0; i < level->kind_count; i++) {
        total += (level->extras & kind_bit(i)) != 0 ? level->kinds[i].chance : 0;
    }
    return total <= CHANCE_CERTAIN || game_fail(error, level->extras_text.at,
                                                "the chances of these cards add up to over 100%%");
}

static uint32_t kinds_of(const struct cards_level *level, const struct pattern *patterns,
                         int32_t count)
{
    const uint32_t dealt = kind_bit(KIND_GREEN) | kind_bit(KIND_RED) | level->extras;
    uint32_t kinds = 0;
    for (int32_t i = 0; i < count; i++) {
        kinds |= patterns[i].kind == KIND_ANY ? dealt : kind_bit(patterns[i].kind);
    }
    return kinds;
}

static bool uses(const struct cards_level *level, enum cards_effect effect)
{
    for (int32_t i = 0; i < level->kind_count; i++) {
        if ((level->used & kind_bit(i)) != 0 && level->kinds[i].seen.effect == effect) {
            return true;
        }
    }
    return false;
}

static void find_used_kinds(struct cards_level *level)
{
    level->used = kinds_of(level, level->board, level->width * level->height) |
                  kinds_of(level, level->deck, level->deck_count) |
                  kinds_of(level, &level->refill, 1);
    for (uint32_t before = 0; before != level->used;) {
        before = level->used;
        const bool blasts = uses(level, CARDS_BOMB);
        for (int32_t i = 0; i < level->kind_count; i++) {
            const struct kind *kind = &level->kinds[i];
            if ((before & kind_bit(i)) != 0) {
                level->used |= kind->contents | (blasts ? kind_bit(kind->remains) : 0);
                level->restless = level->restless || blasts || kind->seen.growth != 0;
            }
        }
    }
    level->has_walls = uses(level, CARDS_WALL);
}

static void link_cells(struct cards_level *level)
{
    const struct grid board = {level->width, level->height, NULL};
    for (size_t cell = 0; cell < grid_size(&board); cell++) {
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            struct point to = point_step(grid_point(&board, cell), way);
            if (level->hero.wraps) {
                to.x = (to.x + board.width) % board.width;
                to.y = (to.y + board.height) % board.height;
            }
            level->neighbours[cell][way] =
                (int8_t)(grid_contains(&board, to) ? (int32_t)grid_index(&board, to) : -1);
        }
    }
}

/* Keys that are each in range, but make no sense together. */
static bool check_keys(const struct cards_level *level, const struct ini_section *section,
                       struct game_error *error)
{
    static const enum cards_effect needed[] = {
        [CARDS_GOAL_NONE] = CARDS_PLAYER,   [CARDS_GOAL_EXIT] = CARDS_EXIT,
        [CARDS_GOAL_HEALTH] = CARDS_PLAYER, [CARDS_GOAL_CLEAR] = CARDS_HARM,
        [CARDS_GOAL_COINS] = CARDS_COINS,
    };
    if (level->max_health > 0 && level->health > level->max_health) {
        return game_fail(error, ini_locate(section, "max_health"),
                         "max_health is below the starting health, %d", level->health);
    }
    if (level->goal == CARDS_GOAL_HEALTH && level->goal_health <= level->health) {
        return game_fail(error, ini_locate(section, "goal_health"),
                         "goal_health must be above the starting health, %d", level->health);
    }
    if (level->goal != CARDS_GOAL_HEALTH && level->goal_health > 0) {
        return game_fail(error, ini_locate(section, "goal_health"),
                         "goal_health needs goal = health");
    }
    if (level->goal == CARDS_GOAL_NONE && level->par > 0) {
        return game_fail(error, ini_locate(section, "par"), "par needs a goal");
    }
    return uses(level, needed[level->goal]) ||
           game_fail(error, ini_locate(section, "goal"), "no card of this level serves the goal");
}

static bool read_level(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, "cards", "");
    set_defaults(level);
    if (!fields_read(section, cards_level_fields, level, error) ||
        !cards_kinds_read(level, ini, error) || !read_extras(level, error) ||
        !cards_layout_read(level, ini, error)) {
        return false;
    }
    find_used_kinds(level);
    link_cells(level);
    return check_keys(level, section, error);
}

void *cards_level_parse(const struct ini *ini, struct game_level_info *info,
                        struct game_error *error)
{
    struct cards_level *level = memory_allocate(1, sizeof *level);
    if (!read_level(level, ini, error)) {
        free(level);
        return NULL;
    }
    info->name = level->name;
    info->description = level->description;
    info->group = level->group;
    info->order = level->order;
    info->has_goal = level->goal != CARDS_GOAL_NONE;
    info->rewinds = info->has_goal;
    info->lower_is_better = info->has_goal;
    return level;
}

static uint64_t mix_patterns(uint64_t hash, const struct cards_level *level,
                             const struct pattern *patterns, int32_t count, uint32_t *drawn)
{
    for (int32_t i = 0; i < count; i++) {
        const int32_t kind = patterns[i].kind;
        hash = fingerprint_text(hash, kind == KIND_ANY ? "?" : level->kinds[kind].id);
        hash = random_mix(hash, patterns[i].value);
        *drawn |= patterns[i].value == 0 ? kinds_of(level, &patterns[i], 1) : 0;
    }
    return random_mix(hash, count);
}

/* In the order of the draw, which decides what a seed deals. */
static uint64_t mix_list(uint64_t hash, const struct cards_level *level, uint32_t kinds)
{
    for (int32_t i = 0; i < level->kind_count; i++) {
        hash = (kinds & kind_bit(i)) != 0 ? fingerprint_text(hash, level->kinds[i].id) : hash;
    }
    return fingerprint_text(hash, "");
}

static uint64_t hash_kind(const struct cards_level *level, int32_t index, bool is_drawn)
{
    const struct kind usual = {.value_base = level->value_base,
                               .value_spread = CHANCE_CERTAIN,
                               .value_limit = VALUE_LIMIT,
                               .fuse = 3};
    struct kind kind = level->kinds[index];
    kind.chance = 0;
    kind.fuse = kind.seen.effect == CARDS_BOMB ? kind.fuse : usual.fuse;
    if (!is_drawn || !kind_has_value(&kind)) {
        kind.value_base = usual.value_base;
        kind.value_spread = usual.value_spread;
    }
    uint64_t hash =
        fingerprint_fields(fingerprint_text(0, kind.id), cards_kind_fields, &kind, &usual);
    hash = mix_list(hash, level, kind.contents);
    return uses(level, CARDS_BOMB) ? fingerprint_text(hash, level->kinds[kind.remains].id) : hash;
}

uint64_t cards_fingerprint(const void *data)
{
    const struct cards_level *level = data;
    struct cards_level *usual = memory_allocate(1, sizeof *usual);
    set_defaults(usual);
    uint64_t hash = fingerprint_fields(0, cards_level_fields, level, usual);
    free(usual);
    hash = cards_hero_fingerprint(hash, level);
    uint32_t drawn = 0;
    hash = mix_patterns(hash, level, level->board, level->width * level->height, &drawn);
    hash = mix_patterns(hash, level, level->deck, level->deck_count, &drawn);
    hash = mix_patterns(hash, level, &level->refill, 1, &drawn);
    bool deals_any = level->refill.kind == KIND_ANY;
    for (int32_t i = 0; i < DECK_LIMIT; i++) {
        deals_any |=
            level->deck[i].kind == KIND_ANY || level->board[i % CELL_LIMIT].kind == KIND_ANY;
    }
    uint64_t sum = 0;
    for (int32_t i = KIND_GREEN; i < level->kind_count; i++) {
        if (deals_any && (level->extras & kind_bit(i)) != 0) {
            hash = random_mix(fingerprint_text(hash, level->kinds[i].id), level->kinds[i].chance);
        }
        if ((level->used & kind_bit(i)) != 0) {
            sum += hash_kind(level, i, (drawn & kind_bit(i)) != 0);
        }
    }
    return random_mix(hash, (int64_t)sum);
}

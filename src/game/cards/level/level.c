#include "game/cards/level/level.h"

#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/cards/level/layout.h"
#include "game/memory.h"

#include <stdlib.h>

static bool read_extras(struct cards_level *level, struct game_error *error)
{
    if (!cards_kind_read_list(level, level->extras_text, &level->extras, error)) {
        return false;
    }
    int32_t total = 0;
    for (int32_t i = 0; i < level->extras.count && total <= CHANCE_CERTAIN; i++) {
        total += level->kinds[level->extras.items[i]].chance;
    }
    return total <= CHANCE_CERTAIN || game_fail(error, level->extras_text.at,
                                                "the chances of these cards add up to over 100%%");
}

/* Notes that a kind can appear, and with it whatever it may hold. */
static void use_kind(struct cards_level *level, int32_t index)
{
    struct kind *kind = &level->kinds[index];
    if (kind->is_used) {
        return;
    }
    kind->is_used = true;
    level->has_extras |= index >= KIND_BUILT_IN;
    level->has_bombs |= kind->seen.effect == CARDS_BOMB;
    level->has_walls |= kind->seen.effect == CARDS_WALL;
    level->restless |= kind->seen.effect == CARDS_BOMB || kind->seen.growth != 0;
    for (int32_t i = 0; i < kind->contents.count; i++) {
        use_kind(level, kind->contents.items[i]);
    }
}

static void use_patterns(struct cards_level *level, const struct pattern *patterns, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (patterns[i].kind == KIND_ANY) {
            level->deals_any = true;
        } else {
            use_kind(level, patterns[i].kind);
            level->kinds[patterns[i].kind].is_drawn |= patterns[i].value == 0;
        }
    }
}

static bool uses(const struct cards_level *level, enum cards_effect effect)
{
    for (int32_t i = 0; i < level->kind_count; i++) {
        if (level->kinds[i].is_used && level->kinds[i].seen.effect == effect) {
            return true;
        }
    }
    return false;
}

static void find_used_kinds(struct cards_level *level)
{
    use_patterns(level, level->board, level->width * level->height);
    use_patterns(level, level->deck, level->deck_count);
    use_patterns(level, &level->refill, 1);
    if (level->deals_any) {
        use_patterns(level, (struct pattern[]){{KIND_GREEN}, {KIND_RED}}, 2);
        for (int32_t i = 0; i < level->extras.count; i++) {
            use_patterns(level, &(struct pattern){level->extras.items[i]}, 1);
        }
    }
    /* What a blast leaves can be blasted in its turn. */
    for (int32_t i = 0; level->has_bombs && i < level->kind_count; i++) {
        for (const struct kind *kind = &level->kinds[i];
             kind->is_used && !level->kinds[kind->remains].is_used;
             kind = &level->kinds[kind->remains]) {
            use_kind(level, kind->remains);
        }
    }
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
    if (!cards_is_puzzle(level) && level->par > 0) {
        return game_fail(error, ini_locate(section, "par"), "par needs a goal");
    }
    return uses(level, needed[level->goal]) ||
           game_fail(error, ini_locate(section, "goal"), "no card of this level serves the goal");
}

static bool read_level(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, "cards", "");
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
    struct cards_level *level = memory_copy(&cards_level_defaults, 1, sizeof *level);
    level->rules_version = info->rules_version;
    if (!read_level(level, ini, error)) {
        cards_level_free(level);
        return NULL;
    }
    label_publish(&level->label, info);
    info->has_goal = cards_is_puzzle(level);
    info->rewinds = info->has_goal;
    info->lower_is_better = info->has_goal;
    return level;
}

void cards_level_free(void *data)
{
    struct cards_level *level = data;
    for (int32_t i = 0; i < level->kind_count; i++) {
        free(level->kinds[i].contents.items);
    }
    free(level->kinds);
    free(level->by_id);
    free(level->extras.items);
    label_free(&level->label);
    free(level);
}

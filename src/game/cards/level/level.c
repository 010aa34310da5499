#include "game/cards/level/level.h"

#include "game/cards/level/adventure.h"
#include "game/cards/level/keys.h"
#include "game/cards/level/kinds.h"
#include "game/cards/level/layout.h"
#include "game/cards/level/reach.h"
#include "game/memory.h"

#include <stdlib.h>

static bool read_extras(struct cards_level *level, struct game_error *error)
{
    if (!cards_kind_read_list(level, level->extras_text, false, &level->extras, error)) {
        return false;
    }
    int32_t total = 0;
    for (int32_t i = 0; i < level->extras.count && total <= CHANCE_CERTAIN; i++) {
        total += level->kinds[level->extras.items[i]].chance;
    }
    return total <= CHANCE_CERTAIN || game_fail(error, level->extras_text.at,
                                                "the chances of these cards add up to over 100%%");
}

static bool serves_goal(const struct cards_level *level)
{
    static const enum cards_effect needed[] = {
        [CARDS_GOAL_NONE] = CARDS_PLAYER,    [CARDS_GOAL_EXIT] = CARDS_EXIT,
        [CARDS_GOAL_HEALTH] = CARDS_PLAYER,  [CARDS_GOAL_CLEAR] = CARDS_HARM,
        [CARDS_GOAL_COINS] = CARDS_COINS,    [CARDS_GOAL_BOSS] = CARDS_HARM,
        [CARDS_GOAL_SURVIVE] = CARDS_PLAYER,
    };
    for (int32_t i = 0; i < level->kind_count; i++) {
        const struct cards_kind *kind = &level->kinds[i].seen;
        if (level->kinds[i].is_used && kind->effect == needed[level->goal] &&
            (level->goal != CARDS_GOAL_BOSS || kind->role == CARDS_ROLE_BOSS)) {
            return true;
        }
    }
    return false;
}

static void link_cells(struct cards_level *level)
{
    const struct grid board = {level->width, level->height, NULL};
    for (size_t cell = 0; cell < grid_size(&board); cell++) {
        for (enum direction way = 0; way < DIRECTION_COUNT; way++) {
            const struct point to = point_step(grid_point(&board, cell), way);
            const struct point wrapped = {(to.x + board.width) % board.width,
                                          (to.y + board.height) % board.height};
            const int8_t next = (int8_t)grid_index(&board, wrapped);
            level->neighbours[false][cell][way] = (int8_t)(grid_contains(&board, to) ? next : -1);
            level->neighbours[true][cell][way] = next;
        }
    }
}

/* Keys that are each in range, but make no sense together. */
static bool check_keys(const struct cards_level *level, const struct ini_section *section,
                       struct game_error *error)
{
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
    if (!level->is_puzzle && level->par > 0) {
        return game_fail(error, ini_locate(section, "par"), "par needs a goal");
    }
    if (level->is_puzzle && kind_hears(&level->kinds[level->hero], ON_ABILITY)) {
        return game_fail(error, ini_locate(section, "hero"), "a puzzle's hero has no ability");
    }
    if (level->goal == CARDS_GOAL_SURVIVE && level->move_limit == 0) {
        return game_fail(error, ini_locate(section, "goal"), "this goal needs a move_limit");
    }
    if (level->is_fresh && (level->par == 0 || level->par > FRESH_PAR_LIMIT ||
                            level->move_limit != level->par || level->has_chests)) {
        return game_fail(error, ini_locate(section, "fresh"),
                         "a fresh puzzle needs a par of up to %d, a move_limit equal to it, and "
                         "no chests",
                         FRESH_PAR_LIMIT);
    }
    return serves_goal(level) ||
           game_fail(error, ini_locate(section, "goal"), "no card of this level serves the goal");
}

static bool read_level(struct cards_level *level, const struct ini *ini, struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, "cards", "");
    if (!fields_read(section, cards_level_fields, level, error) ||
        !cards_kinds_read(level, ini, error) || !read_extras(level, error) ||
        !cards_layout_read(level, ini, error) || !cards_adventure_read(level, ini, error)) {
        return false;
    }
    cards_reach_mark(level);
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
    info->side = level->width > level->height ? level->width : level->height;
    info->has_goal = level->is_puzzle;
    info->rewinds = level->is_puzzle;
    info->is_seeded = level->is_fresh;
    info->lower_is_better = cards_counts_moves(level);
    return level;
}

void cards_level_free(void *data)
{
    struct cards_level *level = data;
    for (int32_t i = 0; i < level->total_count; i++) {
        free(level->kinds[i].contents.items);
        free(level->kinds[i].bosses.items);
        free(level->kinds[i].triggers.items);
        free(level->kinds[i].trigger_text);
        buffer_free(&level->kinds[i].written);
    }
    free(level->kinds);
    free(level->by_id);
    free(level->extras.items);
    free(level->relics.items);
    free(level->acts.items);
    free(level->tiers.items);
    pool_free(&level->pool);
    label_free(&level->label);
    free(level);
}

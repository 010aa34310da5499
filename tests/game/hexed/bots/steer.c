#include "game/hexed/bots/steer.h"

#include "game/hexed/fight/blow.h"
#include "game/hexed/floor/floor.h"
#include "game/hexed/world/body.h"
#include "game/hexed/world/hero.h"
#include "game/hexed/world/map.h"
#include "game/hexed/world/vision.h"

#include <string.h>

bool steer_can_give(const struct hexed_definition *definition)
{
    const enum hexed_kind kind = definition->entry.kind;
    return kind == HEXED_KIND_HERO || kind == HEXED_KIND_TIER || kind == HEXED_KIND_ABILITY ||
           kind == HEXED_KIND_ITEM || kind == HEXED_KIND_HEX || kind == HEXED_KIND_RELIC;
}

static void give(struct hexed_state *state, const struct hexed_entry *entry)
{
    struct hexed_hero *hero = &state->hero;
    const int16_t place = hexed_place_of(state, entry);
    if (entry->kind == HEXED_KIND_HERO) {
        hexed_hero_become(state, place);
    } else if (entry->kind == HEXED_KIND_TIER) {
        hero->tier = place;
    } else if (entry->kind == HEXED_KIND_ABILITY) {
        *(entry->passive ? &hero->passive : &hero->active) = place;
    } else if (entry->kind == HEXED_KIND_HEX) {
        hero->hexes[hero->hex_count++] = (struct hexed_hex){.kind = place};
    } else if (entry->kind == HEXED_KIND_RELIC) {
        hero->relics[hero->relic_count++] = place;
    } else if (entry->weapon) {
        hero->weapon = place;
    } else if (hero->pack_count < HEXED_PACK_LIMIT) {
        hero->pack[hero->pack_count++] = place;
    }
}

void steer_give(struct hexed_state *state, const struct course *course)
{
    struct turn turn = hexed_turn(state, NULL);
    for (int32_t i = 0; i < course->gift_count; i++) {
        give(state, hexed_entry_of(state, course->gifts[i]));
    }
    hexed_hero_refresh(&turn);
    hexed_look(&turn);
    hexed_settle_sight(&turn);
    state->hero.health = hexed_max_health(state);
}

/* Whether the course goes through another region of the same act. */
static bool is_off_course(const struct hexed_level *level, const struct course *course,
                          int32_t region)
{
    const struct floor_region *regions = level->floors->regions.items;
    bool rival = false;
    for (int32_t i = 0; region >= 0 && i < course->region_count; i++) {
        if (course->regions[i] == region) {
            return false;
        }
        rival |= regions[course->regions[i]].from == regions[region].from;
    }
    return rival;
}

bool steer_suits(const struct hexed_level *level, const struct course *course, uint32_t seed)
{
    struct floor_orders forks[FLOOR_FORK_LIMIT];
    floor_forks(level, seed, 1, -1, forks);
    return !is_off_course(level, course, forks[0].region);
}

static void earn_endings(struct hexed_state *state)
{
    const int32_t *first = state->level->first;
    for (int32_t i = first[HEXED_KIND_ENDING]; i < first[HEXED_KIND_ENDING + 1]; i++) {
        const struct hexed_definition *ending = hexed_definition(state, i);
        if (state->deeds[ending->deed] < ending->goal) {
            state->deeds[ending->deed] = ending->goal;
        }
    }
}

bool steer_move(struct hexed_state *state, const struct course *course,
                struct game_command *command)
{
    const struct hexed_pending *pending = &state->pending;
    if (course->onward && state->floor == state->level->tuning.floors) {
        earn_endings(state);
    }
    for (int32_t i = 0; pending->kind == HEXED_CHOICE_ROUTE && i < FLOOR_FORK_LIMIT; i++) {
        if (is_off_course(state->level, course, pending->regions[i])) {
            *command = (struct game_command){HEXED_CHOOSE, 1, {FLOOR_FORK_LIMIT - i}};
            return true;
        }
    }
    struct hexed_option option;
    for (int32_t i = 0; course->onward && pending->kind == HEXED_CHOICE_ENDING &&
                        hexed_option_at(state, i, &option);
         i++) {
        if (option.enabled && ((const struct hexed_definition *)option.entry)->floor > 0) {
            *command = (struct game_command){HEXED_CHOOSE, 1, {i + 1}};
            return true;
        }
    }
    return false;
}

void steer_remove(struct hexed_state *state, int32_t index)
{
    hexed_map_mark_enemy(state, state->enemies[index].at, false);
    state->enemy_count--;
    memmove(&state->enemies[index], &state->enemies[index + 1],
            (size_t)(state->enemy_count - index) * sizeof *state->enemies);
}

void steer_revive(struct hexed_state *state)
{
    state->hero.health = hexed_max_health(state);
    state->killer = HEXED_NONE;
    state->blow = HEXED_NONE;
    state->candle = state->stalked ? state->max_candle : state->candle;
    state->stalked = false;
    for (int32_t i = state->enemy_count - 1; i >= 0; i--) {
        if (state->enemies[i].kind == state->level->tuning.stalker) {
            steer_remove(state, i);
        }
    }
}

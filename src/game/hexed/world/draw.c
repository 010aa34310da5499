#include "game/hexed/world/draw.h"

#include "game/hexed/floor/floor.h"
#include "game/hexed/floor/luck.h"
#include "game/hexed/world/hero.h"
#include <string.h>

static int32_t bosses_to_come(const struct hexed_state *state)
{
    const struct floor_regions *regions = &state->level->floors->regions;
    int32_t bosses = 0;
    for (int32_t floor = state->floor; floor <= state->level->tuning.floors; floor++) {
        const int32_t region = floor_region_of(regions, floor);
        bosses += region >= 0 && regions->items[region].boss_floor == floor;
    }
    return bosses;
}

/* A curse that breaks only on the last stairs is never any good. */
static bool is_in_reach(const struct hexed_state *state, const struct hexed_definition *hex)
{
    switch (hex->deed) {
    case DEED_FLOORS:
    case DEED_CLEAN_FLOORS:
    case DEED_QUICK_FLOORS:
    case DEED_CLEARED_FLOORS:
        return hex->goal <= state->level->tuning.floors - state->floor;
    case DEED_BOSS_KILLS:
        return hex->goal <= bosses_to_come(state);
    default:
        return true;
    }
}

static bool may_offer_hex(const struct hexed_state *state, int32_t place)
{
    const struct hexed_definition *hex = hexed_definition(state, place);
    for (int32_t i = 0; i < state->hero.hex_count; i++) {
        if (state->hero.hexes[i].kind == place) {
            return false;
        }
    }
    const bool stale =
        hexed_is_among(state->last_hexes, HEXED_OFFER_SIZE, place) || !is_in_reach(state, hex);
    return hex->entry.dealt && state->floor <= hex->until &&
           !(state->level->tuning.fresh_offers && stale);
}

bool hexed_draw_hexes(struct hexed_state *state, int16_t offers[HEXED_OFFER_SIZE])
{
    const struct hexed_level *level = state->level;
    int16_t pool[HEXED_DEFINITION_LIMIT];
    int32_t count = 0;
    if (level->tuning.hexes_stay && state->hero.hex_count == HEXED_HEX_ROOM) {
        return false;
    }
    for (int32_t i = level->first[HEXED_KIND_HEX]; i < level->first[HEXED_KIND_HEX + 1]; i++) {
        if (may_offer_hex(state, i)) {
            pool[count++] = (int16_t)i;
        }
    }
    for (int32_t i = 0; i < HEXED_OFFER_SIZE && count > 0; i++) {
        const int32_t drawn = random_below(&state->random, count);
        offers[i] = pool[drawn];
        pool[drawn] = pool[--count];
    }
    if (level->tuning.fresh_offers) {
        memcpy(state->last_hexes, offers, sizeof state->last_hexes);
    }
    return offers[0] != HEXED_NONE;
}

/* `taken` are those that the offer being made has already. */
static int32_t relic_weight(const struct hexed_state *state, int32_t place, const int16_t *taken,
                            int32_t count)
{
    bool about = hexed_hero_has_relic(state, place) || hexed_is_among(taken, count, place) ||
                 hexed_is_among(state->last_relics, HEXED_OFFER_SIZE, place);
    /* The corpse is placed last, so a shop would not yet find its keepsake on the floor. */
    about |= place == state->keepsake && state->floor == state->corpse_floor;
    for (int32_t i = 0; i < state->object_count; i++) {
        about |= hexed_is_among(state->objects[i].wares, HEXED_WARE_LIMIT, place);
    }
    /* The camp deals what the first floor does. */
    return about ? 0
                 : hexed_content_weight(hexed_definition(state, place),
                                        hexed_clamp(state->floor, 1, HEXED_FLOOR_LIMIT));
}

static int16_t draw_relic(struct hexed_state *state, const int16_t *taken, int32_t count)
{
    const int32_t *first = state->level->first;
    struct floor_raffle raffle = {&state->random, HEXED_NONE};
    if (state->hero.relic_count == HEXED_RELIC_ROOM) {
        return HEXED_NONE;
    }
    for (int32_t i = first[HEXED_KIND_RELIC]; i < first[HEXED_KIND_RELIC + 1]; i++) {
        floor_raffle_enter(&raffle, i, relic_weight(state, i, taken, count));
    }
    return (int16_t)raffle.winner;
}

int32_t hexed_draw_relic(struct hexed_state *state)
{
    return draw_relic(state, NULL, 0);
}

bool hexed_draw_relics(struct hexed_state *state, int16_t offers[HEXED_OFFER_SIZE])
{
    for (int32_t i = 0; i < HEXED_OFFER_SIZE; i++) {
        offers[i] = draw_relic(state, offers, i);
    }
    if (state->level->tuning.fresh_offers) {
        memcpy(state->last_relics, offers, sizeof state->last_relics);
    }
    return offers[0] != HEXED_NONE;
}

int32_t hexed_draw_captive(struct hexed_state *state)
{
    const struct hexed_level *level = state->level;
    int32_t slot = 0;
    struct floor_raffle raffle = {&state->random, HEXED_NONE};
    while (slot < HEXED_FREED_LIMIT && state->freed[slot] != HEXED_NONE) {
        slot++;
    }
    if (slot == HEXED_FREED_LIMIT || !level->tuning.inheritance) {
        return HEXED_NONE;
    }
    for (int32_t i = level->first[HEXED_KIND_OBJECT]; i < level->first[HEXED_KIND_OBJECT + 1];
         i++) {
        const struct hexed_entry *entry = hexed_entry_of(state, i);
        const bool is_captive = entry->earned && entry->dealt && !hexed_is_known(state, i) &&
                                !hexed_is_among(state->freed, slot, i);
        floor_raffle_enter(&raffle, i, is_captive);
    }
    state->freed[slot] = (int16_t)raffle.winner;
    return raffle.winner;
}

#include "game/hexed/floor/region.h"

#include "game/core/ink.h"
#include "game/hexed/content/draft.h"
#include "game/hexed/content/terrain.h"
#include "game/hexed/state.h"

enum { ENEMY_LIMIT = 36 };

#define REGION(type, member) FIELD(type, struct floor_region, member)

const struct field floor_region_fields[] = {
    {"name", REGION(FIELD_TEXT, name), .required = true, .cosmetic = true},
    {"ink", REGION(FIELD_CHOICE, ink), .choices = ink_names, .cosmetic = true},
    {"edition", REGION(FIELD_NUMBER, edition), .high = INT32_MAX, .cosmetic = true},
    {"dealt", REGION(FIELD_BOOL, dealt)},
    {"from", REGION(FIELD_NUMBER, from), .low = 1, .high = HEXED_FLOOR_LIMIT},
    {"boss_floor", REGION(FIELD_NUMBER, boss_floor), .high = HEXED_FLOOR_LIMIT},
    {"extra_candle", REGION(FIELD_NUMBER, extra_candle), .high = HEXED_NUMBER_LIMIT},
    {"boss_candle", REGION(FIELD_NUMBER, boss_candle), .high = HEXED_NUMBER_LIMIT},
    {"shop_floor", REGION(FIELD_NUMBER, shop_floor), .high = HEXED_FLOOR_LIMIT},
    {"enemies", REGION(FIELD_NUMBER, enemies), .high = ENEMY_LIMIT},
    {"more_enemies", REGION(FIELD_NUMBER, more_enemies), .high = ENEMY_LIMIT},
    {"crowd", REGION(FIELD_NUMBER, crowd), .high = ENEMY_LIMIT},
    {"loops", REGION(FIELD_CHANCE, loops)},
    {"doors", REGION(FIELD_CHANCE, doors)},
    {"halls", REGION(FIELD_CHANCE, halls)},
    {"events", REGION(FIELD_CHANCE, events)},
    {"elites", REGION(FIELD_CHANCE, elites)},
    {"rule", REGION(FIELD_SPAN, rule_id), .ids = HEXED_IDS},
    {"wall", REGION(FIELD_SPAN, wall_id), .ids = HEXED_IDS},
    {"ground", REGION(FIELD_SPAN, ground_id), .ids = HEXED_IDS},
    {"door", REGION(FIELD_SPAN, door_id), .ids = HEXED_IDS},
    {"legend", REGION(FIELD_SPAN, legend_text), .ids = HEXED_IDS, .terms = true},
    SCENERY_FIELDS(struct floor_region),
    {0},
};

const struct floor_region floor_region_defaults = {
    .dealt = true,
    .from = 1,
    .enemies = 6,
    .more_enemies = 1,
    .crowd = 4,
    .loops = 85 * CHANCE_PERCENT,
    .doors = 50 * CHANCE_PERCENT,
    .halls = 25 * CHANCE_PERCENT,
    .rule = HEXED_NONE,
};

/* Reads a terrain that must be fit to walk on or else solid. No id leaves `*terrain` alone. */
static bool read_terrain(const struct hexed_level *level, struct ini_span id, bool walkable,
                         int32_t *terrain, struct game_error *error)
{
    if (id.length == 0) {
        return true;
    }
    if (!hexed_content_refer(level, id, 1U << HEXED_KIND_TERRAIN, terrain, error)) {
        return false;
    }
    const struct hexed_entry *entry = &level->definitions[*terrain].entry;
    if (walkable && !legend_is_safe(level, *terrain)) {
        return game_fail(error, id.at, "%s cannot be walked on unharmed", entry->id);
    }
    return walkable || entry->solid || game_fail(error, id.at, "%s is not solid", entry->id);
}

bool floor_region_read(const struct hexed_level *level, struct floor_regions *regions,
                       const struct ini_section *section, struct game_error *error)
{
    struct floor_region *region = &regions->items[regions->count];
    int32_t *terrains = region->legend.terrains;
    regions->ids[regions->count++] = section->name;
    *region = floor_region_defaults;
    region->legend = regions->legend;
    region->scenery = scenery_defaults;
    if (!fields_read(section, floor_region_fields, region, error) ||
        !scenery_read(&region->scenery_keys, &region->scenery, error) ||
        !draft_read_link(level, region->rule_id, HEXED_KIND_FEATURE, &region->rule, error) ||
        !read_terrain(level, region->wall_id, false, &terrains[HEXED_TERRAIN_WALL], error) ||
        !read_terrain(level, region->ground_id, true, &terrains[HEXED_TERRAIN_FLOOR], error) ||
        !read_terrain(level, region->door_id, true, &terrains[HEXED_TERRAIN_DOOR], error)) {
        return false;
    }
    /* Its door hangs between blocks. One inside a block is the level's usual one. */
    for (enum hexed_terrain_role role = HEXED_TERRAIN_WALL; role <= HEXED_TERRAIN_FLOOR; role++) {
        legend_set(&region->legend, hexed_role_glyphs[role], role, terrains[role]);
    }
    return legend_read(level, region->legend_text, &region->legend, error);
}

bool floor_region_refer(const struct floor_regions *regions, struct ini_span id, int32_t *region,
                        struct game_error *error)
{
    return regions->count == 0 ? game_fail(error, id.at, "this level has no regions")
                               : ini_choice(id, "region", regions->ids, region, error);
}

/* Of two that begin together the last wins, unless it was shipped later than the other. */
int32_t floor_region_of(const struct floor_regions *regions, int32_t number)
{
    const struct floor_region *best = NULL;
    for (int32_t i = 0; i < regions->count; i++) {
        const struct floor_region *region = &regions->items[i];
        if (region->dealt && region->from <= number &&
            (best == NULL || region->from > best->from ||
             (region->from == best->from && region->edition <= best->edition))) {
            best = region;
        }
    }
    return best == NULL ? -1 : (int32_t)(best - regions->items);
}

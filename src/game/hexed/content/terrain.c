#include "game/hexed/content/terrain.h"

#include <string.h>

#define RESERVED "[;&@"

enum { GLYPHS = 128 };

const char *const hexed_role_names[] = {"plain", "wall", "floor",   "door",
                                        "entry", "exit", "doorway", NULL};
const char hexed_role_glyphs[] = {'\0', '#', '.', '+', '<', '>', '/'};

void hexed_terrain_set_role(struct hexed_definition *terrain, int32_t stated)
{
    struct hexed_entry *entry = &terrain->entry;
    const char *implied = memchr(hexed_role_glyphs, entry->glyph, sizeof hexed_role_glyphs);
    terrain->states_role = stated != HEXED_NONE;
    if (terrain->states_role) {
        entry->role = (enum hexed_terrain_role)stated;
    } else if (implied != NULL) {
        entry->role = (enum hexed_terrain_role)(implied - hexed_role_glyphs);
        entry->regional = entry->role == HEXED_TERRAIN_WALL || entry->role == HEXED_TERRAIN_FLOOR;
    }
}

/* A glyph that no terrain has, or else one of a terrain that is as walkable as this one. */
static char spare_glyph(const struct hexed_entry *const owners[GLYPHS],
                        const struct hexed_entry *entry)
{
    char shared = entry->glyph;
    for (char glyph = '~'; glyph > ' '; glyph--) {
        const struct hexed_entry *owner = owners[(uint8_t)glyph];
        if (owner == NULL && strchr(RESERVED, glyph) == NULL) {
            return glyph;
        }
        if (owner != NULL && owner->walkable == entry->walkable) {
            shared = glyph;
        }
    }
    return shared;
}

static bool settle_glyph(const struct hexed_entry *owners[GLYPHS], struct hexed_definition *terrain,
                         struct game_error *error)
{
    struct hexed_entry *entry = &terrain->entry;
    const struct hexed_entry *owner = owners[(uint8_t)entry->glyph];
    if (strchr(RESERVED, entry->glyph) != NULL) {
        return game_fail(error, ini_locate(terrain->section, "glyph"),
                         "the glyph of a terrain cannot be any of %s", "[ ; & @");
    }
    if (owner != NULL && !(terrain->states_role && owner->walkable == entry->walkable)) {
        if (terrain->edition <= 1) {
            return game_fail(error, ini_locate(terrain->section, "glyph"),
                             "the glyph '%c' already belongs to the terrain '%s'; to share it, "
                             "state a role and be as walkable as that",
                             entry->glyph, owner->id);
        }
        entry->glyph = spare_glyph(owners, entry);
    }
    if (owners[(uint8_t)entry->glyph] == NULL) {
        owners[(uint8_t)entry->glyph] = entry;
    }
    return true;
}

bool hexed_terrain_settle_glyphs(struct hexed_level *level, struct game_error *error)
{
    const struct hexed_entry *owners[GLYPHS] = {NULL};
    for (int32_t later = 0; later < 2; later++) {
        for (int32_t i = 0; i < level->first[HEXED_KIND_TERRAIN + 1]; i++) {
            struct hexed_definition *terrain = &level->definitions[i];
            if ((terrain->edition > 1) == later && !settle_glyph(owners, terrain, error)) {
                return false;
            }
        }
    }
    return true;
}

void hexed_terrain_describe_walkable(const struct hexed_level *level, struct json *json)
{
    char glyphs[GLYPHS] = "";
    for (int32_t i = 0; i < level->first[HEXED_KIND_TERRAIN + 1]; i++) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        /* Later terrain that a level never meets does not change what that level says. */
        const bool listed = entry->dealt || level->definitions[i].edition <= 1;
        if (listed && entry->walkable && strchr(glyphs, entry->glyph) == NULL) {
            glyphs[strlen(glyphs)] = entry->glyph;
        }
    }
    json_text(json, "walkable", glyphs);
}

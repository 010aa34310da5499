#include "game/hexed/floor/legend.h"

#include "game/format/span.h"
#include "game/hexed/content/terrain.h"

#include <string.h>

enum {
    TERRAIN_KINDS = 1U << HEXED_KIND_TERRAIN,
    THING_KINDS = 1U << HEXED_KIND_ENEMY | 1U << HEXED_KIND_ITEM | 1U << HEXED_KIND_OBJECT,
};

bool legend_is_safe(const struct hexed_level *level, int32_t terrain)
{
    /* The forms may go round in a ring, so a second walker at half the pace watches for one. */
    int32_t slow = terrain;
    for (int32_t steps = 1; level->definitions[terrain].entry.walkable; steps++) {
        terrain = level->definitions[terrain].shifted;
        slow = steps % 2 == 0 ? level->definitions[slow].shifted : slow;
        if (terrain == HEXED_NONE || terrain == slow) {
            return true;
        }
    }
    return false;
}

void legend_set(struct legend *legend, char glyph, enum hexed_terrain_role role, int32_t terrain)
{
    legend->symbols[(uint8_t)glyph] =
        (struct legend_symbol){glyph, 1, .role = role, .options = {{(int16_t)terrain, HEXED_NONE}}};
}

/* A role that only follows from a glyph marks nothing: such stairs under a legend are scenery. */
static enum hexed_terrain_role stated_role(const struct hexed_level *level, int32_t terrain)
{
    return terrain != HEXED_NONE && level->definitions[terrain].states_role
               ? level->definitions[terrain].entry.role
               : HEXED_TERRAIN_PLAIN;
}

/* Later editions stay out, so that nothing newly shipped takes a character that a level uses. */
static void add_own_glyphs(const struct hexed_level *level, struct legend *legend)
{
    /* Backwards, so that of several with one glyph the first wins, and terrain over enemies. */
    for (int32_t i = level->first[HEXED_KIND_ENEMY + 1]; i-- > 0;) {
        const struct hexed_entry *entry = &level->definitions[i].entry;
        if (level->definitions[i].edition > 1) {
            continue;
        }
        if (entry->kind == HEXED_KIND_ENEMY) {
            legend->symbols[(uint8_t)entry->glyph] =
                (struct legend_symbol){entry->glyph, 1, .options = {{HEXED_NONE, (int16_t)i}}};
        } else if (entry->kind == HEXED_KIND_TERRAIN) {
            legend_set(legend, entry->glyph, stated_role(level, i), i);
            legend->terrains[entry->role] = i;
        }
    }
}

bool legend_start(const struct hexed_level *level, struct legend *legend, struct game_position at,
                  struct game_error *error)
{
    *legend = (struct legend){0};
    for (size_t i = 0; i < HEXED_TERRAIN_ROLE_COUNT; i++) {
        legend->terrains[i] = HEXED_NONE;
    }
    add_own_glyphs(level, legend);
    for (enum hexed_terrain_role role = HEXED_TERRAIN_WALL; role <= HEXED_TERRAIN_EXIT; role++) {
        int32_t *terrain = &legend->terrains[role];
        if (*terrain == HEXED_NONE && role > HEXED_TERRAIN_FLOOR) {
            *terrain = legend->terrains[HEXED_TERRAIN_FLOOR];
        }
        const bool found = *terrain != HEXED_NONE;
        if (role == HEXED_TERRAIN_WALL && !(found && level->definitions[*terrain].entry.solid)) {
            return game_fail(error, at, "the level needs a solid terrain with the glyph '#'");
        }
        if (role != HEXED_TERRAIN_WALL && !(found && legend_is_safe(level, *terrain))) {
            return game_fail(error, at, "the level needs a walkable terrain with the glyph '%c'",
                             hexed_role_glyphs[role]);
        }
        legend_set(legend, hexed_role_glyphs[role], role, *terrain);
    }
    return true;
}

/* Reads `TERRAIN`, `THING` or `THING+TERRAIN`. */
static bool read_option(const struct hexed_level *level, struct ini_span text,
                        struct legend_option *option, struct game_error *error)
{
    const size_t plus = span_find(text, "+");
    const bool stacked = plus < text.length;
    const struct ini_span first = span_trim(span_before(text, plus));
    int32_t thing = LEGEND_LOOT;
    int32_t terrain = HEXED_NONE;
    if (!span_is(first, "loot") &&
        !hexed_content_refer(level, first, stacked ? THING_KINDS : THING_KINDS | TERRAIN_KINDS,
                             &thing, error)) {
        return false;
    }
    if (stacked && !hexed_content_refer(level, span_trim(span_after(text, plus + 1)), TERRAIN_KINDS,
                                        &terrain, error)) {
        return false;
    }
    if (stacked && !level->definitions[terrain].entry.walkable) {
        return game_fail(error, text.at, "nothing can start on %s, which cannot be walked on",
                         level->definitions[terrain].entry.id);
    }
    if (thing >= 0 && level->definitions[thing].entry.kind == HEXED_KIND_TERRAIN) {
        terrain = thing;
        thing = HEXED_NONE;
    }
    *option = (struct legend_option){(int16_t)terrain, (int16_t)thing};
    return true;
}

static bool read_options(const struct hexed_level *level, struct ini_span text,
                         struct legend_symbol *symbol, struct game_error *error)
{
    for (;;) {
        if (symbol->count == LEGEND_OPTION_LIMIT) {
            return game_fail(error, text.at, "a symbol has at most %d options",
                             LEGEND_OPTION_LIMIT);
        }
        const size_t slash = span_find(text, "/");
        if (!read_option(level, span_trim(span_before(text, slash)),
                         &symbol->options[symbol->count], error)) {
            return false;
        }
        symbol->count++;
        if (slash == text.length) {
            symbol->role =
                stated_role(level, symbol->count == 1 ? symbol->options[0].terrain : HEXED_NONE);
            return true;
        }
        text = span_after(text, slash + 1);
    }
}

static bool is_free_glyph(struct ini_span word)
{
    return word.length == 1 && (uint8_t)word.text[0] < LEGEND_GLYPHS &&
           strchr("#.+<>@[", word.text[0]) == NULL;
}

bool legend_read(const struct hexed_level *level, struct ini_span text, struct legend *legend,
                 struct game_error *error)
{
    bool given[LEGEND_GLYPHS] = {false};
    struct ini_span item;
    while (ini_next_item(&text, &item)) {
        const struct game_position at = item.at;
        struct ini_span word;
        if (!ini_next_word(&item, &word) || !is_free_glyph(word) || item.length == 0) {
            return game_fail(error, at,
                             "a legend's entry is one ASCII character other than # . + < > @ [ "
                             "and then its meaning, as in: h hound");
        }
        struct legend_symbol symbol = {.glyph = word.text[0]};
        if (given[(uint8_t)symbol.glyph]) {
            return game_fail(error, at, "'%c' is in this legend twice", symbol.glyph);
        }
        if (!read_options(level, item, &symbol, error)) {
            return false;
        }
        given[(uint8_t)symbol.glyph] = true;
        legend->symbols[(uint8_t)symbol.glyph] = symbol;
    }
    return true;
}

/* What the characters of a sketch stand for. */
#include "game/hexed/floor/sketch.h"

#include "game/format/span.h"

#include <string.h>

enum {
    TERRAIN_KINDS = 1U << HEXED_KIND_TERRAIN,
    THING_KINDS = 1U << HEXED_KIND_ENEMY | 1U << HEXED_KIND_ITEM | 1U << HEXED_KIND_OBJECT,
};

static void define(struct sketch_legend *legend, char glyph, int32_t terrain, int32_t thing)
{
    const uint8_t place = (uint8_t)glyph;
    if (place > ' ' && place < SKETCH_GLYPHS) {
        legend->symbols[place] =
            (struct sketch_symbol){glyph, 1, {{(int16_t)terrain, (int16_t)thing}}};
    }
}

void sketch_legend_set(struct sketch_legend *legend, char glyph, int32_t terrain)
{
    define(legend, glyph, terrain, HEXED_NONE);
}

void sketch_legend_start(const struct hexed_level *level, struct sketch_legend *legend)
{
    *legend = (struct sketch_legend){0};
    /* Backwards, so that of several with one glyph the first wins, and terrain over enemies. */
    for (int32_t i = level->first[HEXED_KIND_ENEMY + 1]; i-- > level->first[HEXED_KIND_ENEMY];) {
        define(legend, level->definitions[i].entry.glyph, HEXED_NONE, i);
    }
    for (int32_t i = level->first[HEXED_KIND_TERRAIN + 1]; i-- > 0;) {
        sketch_legend_set(legend, level->definitions[i].entry.glyph, i);
    }
    legend->wall = legend->symbols['#'].options[0].terrain;
    legend->ground = legend->symbols['.'].options[0].terrain;
}

/* Reads `TERRAIN`, `THING` or `THING+TERRAIN`. */
static bool read_option(const struct hexed_level *level, struct ini_span text,
                        struct sketch_option *option, struct game_error *error)
{
    const size_t plus = span_find(text, "+");
    const bool stacked = plus < text.length;
    const struct ini_span first = span_trim(span_before(text, plus));
    int32_t thing = SKETCH_LOOT;
    int32_t terrain = HEXED_NONE;
    if (!ini_span_is(first, "loot") &&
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
    *option = (struct sketch_option){(int16_t)terrain, (int16_t)thing};
    return true;
}

static bool read_options(const struct hexed_level *level, struct ini_span text,
                         struct sketch_symbol *symbol, struct game_error *error)
{
    for (;;) {
        if (symbol->count == SKETCH_OPTION_LIMIT) {
            return game_fail(error, text.at, "a symbol has at most %d options",
                             SKETCH_OPTION_LIMIT);
        }
        const size_t slash = span_find(text, "/");
        if (!read_option(level, span_trim(span_before(text, slash)),
                         &symbol->options[symbol->count], error)) {
            return false;
        }
        symbol->count++;
        if (slash == text.length) {
            return true;
        }
        text = span_after(text, slash + 1);
    }
}

static bool is_free_glyph(struct ini_span word)
{
    return word.length == 1 && (uint8_t)word.text[0] < SKETCH_GLYPHS &&
           strchr("#.+<>@[", word.text[0]) == NULL;
}

bool sketch_legend_read(const struct hexed_level *level, struct ini_span text,
                        struct sketch_legend *legend, struct game_error *error)
{
    bool given[SKETCH_GLYPHS] = {false};
    struct ini_span item;
    while (ini_next_item(&text, &item)) {
        const struct game_position at = item.at;
        struct ini_span word;
        if (!ini_next_word(&item, &word) || !is_free_glyph(word) || item.length == 0) {
            return game_fail(error, at,
                             "a legend's entry is one ASCII character other than # . + < > @ [ "
                             "and then its meaning, as in: h hound");
        }
        struct sketch_symbol symbol = {.glyph = word.text[0]};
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

#include "game/hexed/check/unused.h"

#include "game/hexed/floor/library.h"

#include <string.h>

/* The definition that a symbol stands for, if there is just one. */
static int32_t meaning_of(const struct legend_option *options, uint8_t count)
{
    const struct legend_option option = options[0];
    return count != 1 ? HEXED_NONE : option.thing >= 0 ? option.thing : option.terrain;
}

static bool draws(const struct sketch *sketch, char glyph, int32_t meaning)
{
    for (size_t i = 0; i < sketch->symbol_count; i++) {
        const struct sketch_symbol *symbol = &sketch->symbols[i];
        if (symbol->glyph == glyph && meaning_of(symbol->options, symbol->count) == meaning) {
            return true;
        }
    }
    return false;
}

/* Whether the designer's own rows have a glyph in this meaning. */
static bool is_drawn_as(const struct subject *subject, char glyph, int32_t meaning)
{
    const struct floor_library *library = ((const struct hexed_level *)subject->level)->floors;
    bool is_drawn = false;
    for (size_t i = 0; i < library->block_count; i++) {
        const struct sketch *sketch = &library->blocks[i].sketch;
        is_drawn |= subject_owns(subject, sketch->section->at) && draws(sketch, glyph, meaning);
    }
    for (size_t i = 0; i <= HEXED_FLOOR_LIMIT; i++) {
        const struct floor_drawn *drawn = library->drawn[i];
        is_drawn |= drawn != NULL && subject_owns(subject, drawn->sketch.section->at) &&
                    draws(&drawn->sketch, glyph, meaning);
    }
    return is_drawn;
}

static bool warn_of_lost_glyph(const struct subject *subject, const struct hexed_definition *own,
                               struct findings *warnings)
{
    const struct hexed_level *level = subject->level;
    const char glyph = own->entry.glyph;
    const struct legend_symbol *symbol = &level->floors->regions.legend.symbols[(uint8_t)glyph];
    const int32_t meaning = meaning_of(symbol->options, symbol->count);
    struct game_position at = own->section->at;
    const bool is_chosen = subject_sets(subject, own->section, "glyph", &at);
    if (meaning == HEXED_NONE || &level->definitions[meaning] == own ||
        (own->is_met && !is_chosen) || !is_drawn_as(subject, glyph, meaning)) {
        return false;
    }
    const struct hexed_entry *winner = &level->definitions[meaning].entry;
    FINDINGS_NOTE(warnings, is_chosen ? at : own->section->at,
                  "the glyph '%c' draws [%s %s], not '%s': choose another, or write legend = %c %s",
                  glyph, hexed_kind_names[winner->kind], winner->id, own->entry.id, glyph,
                  own->entry.id);
    return true;
}

static void warn_of_shadow(const struct subject *subject, const struct hexed_definition *terrain,
                           struct findings *warnings)
{
    const struct hexed_level *level = subject->level;
    struct game_position at;
    if (!subject_sets(subject, terrain->section, "glyph", &at)) {
        return;
    }
    for (int32_t i = level->first[HEXED_KIND_ENEMY]; i < level->first[HEXED_KIND_ENEMY + 1]; i++) {
        const struct hexed_definition *enemy = &level->definitions[i];
        if (enemy->is_met && enemy->entry.glyph == terrain->entry.glyph &&
            !subject_owns(subject, enemy->section->at)) {
            FINDINGS_NOTE(warnings, at, "the glyph '%c' shadows that of [%s %s]",
                          enemy->entry.glyph, hexed_kind_names[HEXED_KIND_ENEMY], enemy->entry.id);
            return;
        }
    }
}

/* An action that is listed is unused only because its owner is, and that is warned of. */
static bool is_listed(const struct hexed_level *level, const struct hexed_definition *action)
{
    for (int32_t i = 0; i < level->first[HEXED_KIND_COUNT]; i++) {
        const struct hexed_definition *owner = &level->definitions[i];
        for (int32_t k = 0; k < owner->action_count; k++) {
            if (&level->definitions[owner->actions[k]] == action) {
                return true;
            }
        }
    }
    return false;
}

void hexed_warn_of_definition(const struct subject *subject,
                              const struct hexed_definition *definition, struct findings *warnings)
{
    const struct hexed_entry *entry = &definition->entry;
    const char *kind = hexed_kind_names[entry->kind];
    const bool is_placed = entry->kind == HEXED_KIND_ENEMY || entry->kind == HEXED_KIND_TERRAIN ||
                           entry->kind == HEXED_KIND_ITEM || entry->kind == HEXED_KIND_OBJECT;
    struct game_position at;
    if (entry->kind == HEXED_KIND_TERRAIN) {
        warn_of_shadow(subject, definition, warnings);
    }
    if (definition->depth > definition->until &&
        (subject_sets(subject, definition->section, "depth", &at) ||
         subject_sets(subject, definition->section, "until", &at))) {
        FINDINGS_NOTE(warnings, at, "depth is %d, past until, %d: '%s' is never dealt",
                      definition->depth, definition->until, entry->id);
    }
    const bool may_be_drawn = is_placed && (entry->kind == HEXED_KIND_ENEMY || !definition->is_met);
    if ((may_be_drawn && warn_of_lost_glyph(subject, definition, warnings)) || definition->is_met ||
        (!entry->dealt && subject_sets(subject, definition->section, "dealt", &at))) {
        return;
    }
    if (is_placed) {
        FINDINGS_NOTE(warnings, definition->section->at,
                      "[%s %s] is never placed: no floor of a run has it, and nothing makes it",
                      kind, entry->id);
    } else if (!is_listed(subject->level, definition)) {
        FINDINGS_NOTE(warnings, definition->section->at,
                      "[%s %s] never comes into play: nothing in a run leads to it", kind,
                      entry->id);
    }
}

#include "game/hexed/content/draft.h"

#include "game/format/span.h"
#include "game/hexed/content/behaviour.h"
#include "game/hexed/content/terrain.h"
#include "game/memory.h"
#include "game/utf8.h"

enum { TEXT_LIMIT = 1000, RING_LIMIT = 2, SYMBOL_LIMIT = 2 };

static bool keep_text(struct hexed_level *level, struct ini_span span, const char **text,
                      struct game_error *error)
{
    if (span.length > TEXT_LIMIT) {
        return game_fail(error, span.at, "this text is longer than the limit of %d bytes",
                         TEXT_LIMIT);
    }
    *text = hexed_content_keep(level, span);
    return true;
}

static bool read_texts(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_definition *definition = &draft->definition;
    struct hexed_entry *entry = &definition->entry;
    bool ok = keep_text(level, draft->name, &entry->name, error) &&
              keep_text(level, draft->description, &entry->description, error) &&
              keep_text(level, draft->hint, &entry->hint, error) &&
              keep_text(level, draft->intent, &entry->intent, error) &&
              keep_text(level, draft->curse, &entry->curse, error) &&
              keep_text(level, draft->gift, &entry->gift, error) &&
              keep_text(level, draft->feat, &entry->feat, error);
    for (size_t i = 0; ok && i < HEXED_LINE_LIMIT; i++) {
        if (draft->lines[i].length > 0) {
            ok = keep_text(level, draft->lines[i], &definition->lines[definition->line_count++],
                           error);
        }
    }
    entry->name = draft->name.length > 0 ? entry->name : entry->id;
    if (entry->kind == HEXED_KIND_ACTION && draft->intent.length == 0) {
        entry->intent = entry->name;
    }
    return ok;
}

static bool read_look(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_entry *entry = &draft->definition.entry;
    const struct ini_span glyph = draft->glyph.text == NULL ? ini_span_of("?") : draft->glyph;
    if (glyph.length != 1 || glyph.text[0] <= ' ' || glyph.text[0] > '~') {
        return game_fail(error, glyph.at, "a glyph is one ASCII character, not '%.*s'",
                         INI_SPAN(glyph));
    }
    entry->glyph = glyph.text[0];
    entry->symbol = hexed_content_keep(level, draft->symbol.length > 0 ? draft->symbol : glyph);
    int32_t characters = 0;
    for (const char *rest = entry->symbol; utf8_next(&rest) != 0;) {
        characters++;
    }
    return characters <= SYMBOL_LIMIT ||
           game_fail(error, draft->symbol.at, "a symbol is one or two characters, not '%.*s'",
                     INI_SPAN(draft->symbol));
}

bool draft_read_link(const struct hexed_level *level, struct ini_span id, enum hexed_kind kind,
                     int32_t *definition, struct game_error *error)
{
    *definition = HEXED_NONE;
    return span_is_none(id) || hexed_content_refer(level, id, 1U << kind, definition, error);
}

bool draft_read_links(const struct hexed_level *level, struct ini_span list, enum hexed_kind kind,
                      int32_t *definitions, int32_t *count, struct game_error *error)
{
    const int32_t limit = *count;
    const bool empty = span_is_none(list);
    struct ini_span id;
    for (*count = 0; !empty && ini_next_item(&list, &id); *count += 1) {
        if (*count == limit) {
            return game_fail(error, id.at, "this list is longer than the limit of %d", limit);
        }
        if (!hexed_content_refer(level, id, 1U << kind, &definitions[*count], error)) {
            return false;
        }
    }
    return true;
}

static bool read_links(const struct hexed_level *level, struct draft *draft,
                       struct game_error *error)
{
    struct hexed_definition *definition = &draft->definition;
    const struct {
        const struct ini_span *id;
        enum hexed_kind kind;
        int32_t *target;
    } links[] = {
        {&draft->faded, HEXED_KIND_TERRAIN, &definition->faded},
        {&draft->trodden, HEXED_KIND_TERRAIN, &definition->trodden},
        {&draft->broken, HEXED_KIND_TERRAIN, &definition->broken},
        {&draft->burnt, HEXED_KIND_TERRAIN, &definition->burnt},
        {&draft->switched, HEXED_KIND_TERRAIN, &definition->switched},
        {&draft->stock, HEXED_KIND_ITEM, &definition->stock},
    };
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        if (!draft_read_link(level, *links[i].id, links[i].kind, links[i].target, error)) {
            return false;
        }
    }
    definition->action_count = HEXED_ACTION_LIMIT;
    return draft_read_links(level, draft->actions, HEXED_KIND_ACTION, definition->actions,
                            &definition->action_count, error);
}

/* Fills in what the public entry says beyond its keys. */
static void derive(const struct hexed_level *level, struct hexed_definition *definition)
{
    struct hexed_entry *entry = &definition->entry;
    const enum hexed_shape shape = definition->shape;
    const bool carried = entry->kind == HEXED_KIND_ITEM || entry->kind == HEXED_KIND_ABILITY;
    entry->walkable = entry->kind == HEXED_KIND_TERRAIN && !entry->solid && !definition->pit &&
                      entry->damage == 0;
    entry->passive = carried && !entry->weapon && definition->effect_count == 0;
    entry->directed = carried && !entry->weapon &&
                      (shape == SHAPE_BOLT || shape == SHAPE_LINE || shape == SHAPE_ARC ||
                       shape == SHAPE_BLAST || shape == SHAPE_CROSS);
    entry->all_actions = definition->action_entries;
    for (int32_t i = 0; i < definition->action_count; i++) {
        definition->action_entries[i] = &level->definitions[definition->actions[i]].entry;
    }
    for (size_t i = 0; i < HEXED_ENEMY_ACTIONS; i++) {
        entry->actions[i] = entry->all_actions[i];
    }
}

static bool check(const struct hexed_definition *definition, const struct ini_section *section,
                  struct game_error *error)
{
    const struct hexed_entry *entry = &definition->entry;
    if (definition->shape == SHAPE_RING && definition->range > RING_LIMIT) {
        return game_fail(error, ini_locate(section, "range"), "a ring's range is 1 or 2");
    }
    if (definition->lasts > 0 && definition->faded == HEXED_NONE) {
        return game_fail(error, ini_locate(section, "lasts"), "'%s' needs the key '%s' as well",
                         "lasts", "faded");
    }
    if (entry->weapon && definition->effect_count == 0) {
        return game_fail(error, ini_locate(section, "weapon"), "'%s' needs the key '%s' as well",
                         "weapon", "effects");
    }
    if (definition->role == ROLE_OFFER && definition->action_count == 0) {
        return game_fail(error, ini_locate(section, "role"), "'%s' needs the key '%s' as well",
                         "offer", "offers");
    }
    if (definition->role != ROLE_PLAIN && !entry->solid) {
        return game_fail(error, ini_locate(section, "role"), "only a solid object can have a role");
    }
    if ((definition->quirks & QUIRK_BOSS) != 0 && (definition->quirks & QUIRK_IMMORTAL) != 0) {
        return game_fail(error, ini_locate(section, "quirks"),
                         "an immortal boss would keep the exit shut for ever");
    }
    return true;
}

bool draft_read(struct hexed_level *level, struct hexed_definition *definition,
                struct game_error *error)
{
    const struct ini_section *section = definition->section;
    struct draft draft = hexed_draft_defaults(definition->entry.kind);
    draft.definition.entry.id = definition->entry.id;
    draft.definition.section = section;
    const struct field *fields = hexed_sections[1 + definition->entry.kind].fields;
    if (!fields_read(section, fields, &draft, error) || !read_texts(level, &draft, error) ||
        !read_look(level, &draft, error) || !read_links(level, &draft, error)) {
        return false;
    }
    *definition = draft.definition;
    if (!hexed_behaviour_read(level, &draft, definition, error)) {
        return false;
    }
    derive(level, definition);
    if (definition->entry.kind == HEXED_KIND_TERRAIN) {
        hexed_terrain_set_role(definition, draft.role);
    }
    return check(definition, section, error);
}

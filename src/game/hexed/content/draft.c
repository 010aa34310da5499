#include "game/hexed/content/draft.h"

#include "game/format/pixels.h"
#include "game/format/span.h"
#include "game/hexed/content/behaviour.h"
#include "game/hexed/content/scenery.h"
#include "game/hexed/content/terrain.h"
#include "game/memory.h"
#include "game/utf8.h"

enum { TEXT_LIMIT = 1000, RING_LIMIT = 2, SYMBOL_LIMIT = 2 };

static inline bool keep_text(struct hexed_level *level, struct ini_span span, const char **text,
                             struct game_error *error)
{
    if (span.length > TEXT_LIMIT) {
        return game_fail(error, span.at, "this text is longer than the limit of %d bytes",
                         TEXT_LIMIT);
    }
    *text = hexed_content_keep(level, span);
    return true;
}

/* An enemy's lines go by its phases, so one that is left out keeps its place. */
static bool read_speech(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_definition *definition = &draft->definition;
    const bool is_enemy = definition->entry.kind == HEXED_KIND_ENEMY;
    const char *remarks[OUTCOME_COUNT];
    const char *lines[HEXED_LINE_LIMIT];
    size_t count = 0;
    bool has_remarks = false;
    bool ok = true;
    for (size_t i = 0; ok && i < OUTCOME_COUNT; i++) {
        has_remarks |= draft->remarks[i].length > 0;
        ok = keep_text(level, draft->remarks[i], &remarks[i], error);
    }
    for (size_t i = 0; ok && i < (is_enemy ? HEXED_PHASE_LIMIT : HEXED_LINE_LIMIT); i++) {
        if (is_enemy || draft->lines[i].length > 0) {
            ok = keep_text(level, draft->lines[i], &lines[count++], error);
        }
    }
    definition->remarks =
        has_remarks ? pool_copy(&level->pool, remarks, OUTCOME_COUNT, sizeof *remarks) : NULL;
    definition->lines = pool_copy(&level->pool, lines, count, sizeof *lines);
    definition->line_count = is_enemy ? 0 : (int32_t)count;
    return ok;
}

static bool read_texts(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_definition *definition = &draft->definition;
    struct hexed_entry *entry = &definition->entry;
    const bool ok = keep_text(level, draft->name, &entry->name, error) &&
                    keep_text(level, draft->description, &entry->description, error) &&
                    keep_text(level, draft->hint, &entry->hint, error) &&
                    keep_text(level, draft->intent, &entry->intent, error) &&
                    keep_text(level, draft->curse, &entry->curse, error) &&
                    keep_text(level, draft->gift, &entry->gift, error) &&
                    keep_text(level, draft->feat, &entry->feat, error) &&
                    keep_text(level, draft->gauge, &entry->gauge, error) &&
                    keep_text(level, draft->story, &definition->story, error) &&
                    read_speech(level, draft, error);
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

static bool read_art(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_entry *entry = &draft->definition.entry;
    struct pixels pixels;
    return pixels_read(draft->sprite, PIXELS_SPRITE_SIDE, &pixels, error) &&
           pixels_read(draft->portrait, PIXELS_PORTRAIT_SIDE, &pixels, error) &&
           keep_text(level, draft->sprite, &entry->sprite, error) &&
           keep_text(level, draft->portrait, &entry->portrait, error);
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

/* The actions of all phases make one list. A phase with none of its own goes on as before. */
static bool read_actions(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_definition *definition = &draft->definition;
    struct hexed_entry *entry = &definition->entry;
    int32_t actions[HEXED_ACTION_LIMIT];
    for (int32_t phase = 0; phase < HEXED_PHASE_LIMIT; phase++) {
        const struct ini_span list = phase == 0 ? draft->actions : draft->later_actions[phase - 1];
        const int32_t first = definition->action_count;
        int32_t count = HEXED_ACTION_LIMIT - first;
        if (!draft_read_links(level, list, HEXED_KIND_ACTION, actions + first, &count, error)) {
            return false;
        }
        if (count > 0 && phase >= entry->phases) {
            return game_fail(error, list.at, "these actions need 'phases = %d'", phase + 1);
        }
        definition->action_count += count;
        entry->phase_actions[phase].first = first;
        entry->phase_actions[phase].count = count;
        if (count == 0 && phase > 0) {
            entry->phase_actions[phase] = entry->phase_actions[phase - 1];
        }
    }
    definition->actions =
        pool_copy(&level->pool, actions, (size_t)definition->action_count, sizeof *actions);
    return true;
}

/* Reads a list of at most `count` ids, which is HEXED_IMPROVEMENT_LIMIT or less, as entries. */
static bool read_entries(const struct hexed_level *level, struct ini_span list,
                         enum hexed_kind kind, const struct hexed_entry **entries, int32_t count,
                         struct game_error *error)
{
    int32_t places[HEXED_IMPROVEMENT_LIMIT];
    const bool ok = draft_read_links(level, list, kind, places, &count, error);
    for (int32_t i = 0; ok && i < count; i++) {
        entries[i] = &level->definitions[places[i]].entry;
    }
    return ok;
}

static bool read_holds(struct hexed_level *level, struct draft *draft, struct game_error *error)
{
    struct hexed_definition *definition = &draft->definition;
    int32_t holds[HEXED_HOLD_LIMIT];
    definition->hold_count = HEXED_HOLD_LIMIT;
    const bool ok = draft_read_links(level, draft->holds, HEXED_KIND_OBJECT, holds,
                                     &definition->hold_count, error);
    definition->holds =
        pool_copy(&level->pool, holds, (size_t)definition->hold_count, sizeof *holds);
    return ok;
}

static bool read_links(struct hexed_level *level, struct draft *draft, struct game_error *error)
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
        {&draft->shifted, HEXED_KIND_TERRAIN, &definition->shifted},
        {&draft->with, HEXED_KIND_TIER, &definition->with},
    };
    for (size_t i = 0; i < COUNT_OF(links); i++) {
        if (!draft_read_link(level, *links[i].id, links[i].kind, links[i].target, error)) {
            return false;
        }
    }
    struct hexed_entry *entry = &definition->entry;
    return read_actions(level, draft, error) && read_holds(level, draft, error) &&
           read_entries(level, draft->improvements, HEXED_KIND_ITEM, entry->improvements,
                        HEXED_IMPROVEMENT_LIMIT, error) &&
           read_entries(level, draft->weapon_id, HEXED_KIND_ITEM, &entry->hero_weapon, 1, error) &&
           read_entries(level, draft->ability, HEXED_KIND_ABILITY, &entry->hero_ability, 1, error);
}

/* A gap in the ranks would keep all that lie above it shut for ever. */
static int32_t highest_rank_before(const struct hexed_level *level,
                                   const struct hexed_definition *tier)
{
    int32_t highest = 0;
    for (const struct hexed_definition *other = &level->definitions[level->first[HEXED_KIND_TIER]];
         other < tier; other++) {
        highest = other->entry.rank > highest ? other->entry.rank : highest;
    }
    return highest;
}

/* Fills in what the public entry says beyond its keys. */
static void derive(struct hexed_level *level, struct hexed_definition *definition)
{
    struct hexed_entry *entry = &definition->entry;
    const enum hexed_shape shape = definition->shape;
    const bool carried = entry->kind == HEXED_KIND_ITEM || entry->kind == HEXED_KIND_ABILITY;
    entry->walkable = entry->kind == HEXED_KIND_TERRAIN && !entry->solid && !definition->pit &&
                      entry->damage == 0;
    entry->casts_shadow = entry->kind == HEXED_KIND_TERRAIN &&
                          (definition->opaque || (entry->solid && !definition->grate));
    entry->passive = carried && !entry->weapon && definition->effect_count == 0;
    entry->directed = carried && !entry->weapon &&
                      (shape == SHAPE_BOLT || shape == SHAPE_LINE || shape == SHAPE_ARC ||
                       shape == SHAPE_BLAST || shape == SHAPE_CROSS);
    if (entry->kind == HEXED_KIND_TIER && entry->rank == 0) {
        entry->rank = 1 + highest_rank_before(level, definition);
    }
    entry->earned |=
        entry->rank > 0 || (entry->kind >= HEXED_KIND_ABILITY && definition->deed != DEED_NONE);
    definition->once |= definition->role == ROLE_CACHE;
    const size_t count = (size_t)definition->action_count;
    const struct hexed_entry **actions =
        pool_allocate(&level->pool, count + 1, sizeof(struct hexed_entry *));
    for (size_t i = 0; i < count; i++) {
        actions[i] = &level->definitions[definition->actions[i]].entry;
    }
    for (size_t i = 0; i < count && i < HEXED_ENEMY_ACTIONS; i++) {
        entry->actions[i] = actions[i];
    }
    entry->all_actions = actions;
}

static bool check(const struct hexed_definition *definition, const struct ini_section *section,
                  struct game_error *error)
{
    const struct hexed_entry *entry = &definition->entry;
    if (definition->shape == SHAPE_RING && definition->range > RING_LIMIT) {
        return game_fail(error, ini_locate(section, "range"), "a ring's range is 1 or 2");
    }
    if (entry->kind == HEXED_KIND_TERRAIN && definition->lasts > 0 &&
        definition->faded == HEXED_NONE) {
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
    if (entry->kind == HEXED_KIND_MARK &&
        (definition->quirks & (QUIRK_BOSS | QUIRK_IMMORTAL | QUIRK_LOOMS)) != 0) {
        return game_fail(error, ini_locate(section, "quirks"),
                         "a mark cannot give the quirks boss, immortal or looms");
    }
    if ((definition->quirks & QUIRK_BOSS) != 0 && (definition->quirks & QUIRK_IMMORTAL) != 0) {
        return game_fail(error, ini_locate(section, "quirks"),
                         "an immortal boss would keep the exit shut for ever");
    }
    return true;
}

bool draft_read(struct hexed_level *level, const struct draft *defaults,
                struct hexed_definition *definition, struct game_error *error)
{
    const struct ini_section *section = definition->section;
    struct draft draft = *defaults;
    draft.definition.entry.id = definition->entry.id;
    draft.definition.section = section;
    const struct field *fields = hexed_sections[1 + definition->entry.kind].fields;
    if (!fields_read(section, fields, &draft, error)) {
        return false;
    }
    draft.definition.gist = hexed_gist_of(level, fields, &draft, defaults);
    if (!read_texts(level, &draft, error) || !read_look(level, &draft, error) ||
        !read_art(level, &draft, error) ||
        !scenery_read_colour(draft.light_colour, &draft.definition.entry.light.colour, error) ||
        !read_links(level, &draft, error)) {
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

static bool check_weapon(const struct hexed_definition *definition, const char *key,
                         const struct hexed_entry *weapon, struct game_error *error)
{
    return weapon == NULL || weapon->weapon ||
           game_fail(error, ini_locate(definition->section, key),
                     "weapon must name an item that has 'weapon = yes'");
}

bool draft_check_links(const struct hexed_level *level, const struct hexed_definition *definition,
                       struct game_error *error)
{
    const struct hexed_entry *entry = &definition->entry;
    int32_t tiers = 1;
    for (int32_t with = definition->with; with != HEXED_NONE;
         with = level->definitions[with].with) {
        if (++tiers > HEXED_TIER_DEPTH) {
            return game_fail(error, ini_locate(definition->section, "with"),
                             "this list is longer than the limit of %d", HEXED_TIER_DEPTH);
        }
    }
    if (entry->hero_ability != NULL && entry->hero_ability->passive) {
        return game_fail(error, ini_locate(definition->section, "ability"),
                         "a hero's ability must have effects");
    }
    return check_weapon(definition, "weapon", entry->hero_weapon, error) &&
           check_weapon(definition, "improvements", entry->improvements[0], error) &&
           check_weapon(definition, "improvements", entry->improvements[1], error);
}

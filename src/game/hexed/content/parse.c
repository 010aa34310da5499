#include "game/hexed/content/parse.h"

#include "game/core/overlay.h"
#include "game/format/ini_kind.h"
#include "game/hexed/content/behaviour.h"
#include "game/hexed/content/draft.h"
#include "game/hexed/content/fingerprint.h"
#include "game/hexed/content/terrain.h"
#include "game/hexed/floor/library.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ID_LIMIT = 64 };

static bool is_fit_id(const char *id)
{
    return strlen(id) <= ID_LIMIT && strpbrk(id, " ,=:;#+/\"'") == NULL &&
           strcmp(id, "none") != 0 && strcmp(id, "hero") != 0;
}

static bool name_one(struct hexed_level *level, const struct ini_section *section,
                     enum hexed_kind kind, int32_t place, struct game_error *error)
{
    if (place == HEXED_DEFINITION_LIMIT) {
        return game_fail(error, section->at, "more definitions than the limit of %d",
                         HEXED_DEFINITION_LIMIT);
    }
    if (kind == HEXED_KIND_TERRAIN && place == HEXED_TERRAIN_LIMIT) {
        return game_fail(error, section->at, "more of this sort than the limit of %d",
                         HEXED_TERRAIN_LIMIT);
    }
    if (!is_fit_id(section->name)) {
        return game_fail(error, section->at,
                         "'%s' cannot be a name: use one word of at most %d bytes, other than "
                         "'none' and 'hero'",
                         section->name, ID_LIMIT);
    }
    level->definitions[place].entry = (struct hexed_entry){.kind = kind, .id = section->name};
    level->definitions[place].section = section;
    return hexed_content_index(level, place) ||
           game_fail(error, section->at, "the name '%s' is taken by a section of another kind",
                     section->name);
}

static bool name_all(struct hexed_level *level, const struct ini *ini, struct game_error *error)
{
    int32_t count = 0;
    for (enum hexed_kind kind = 0; kind < HEXED_KIND_COUNT; kind++) {
        for (size_t i = 0; i < ini->section_count; i++) {
            const struct ini_section *section = &ini->sections[i];
            if (!ini_is_kind(section, hexed_kind_names[kind])) {
                continue;
            }
            if (!name_one(level, section, kind, count, error)) {
                return false;
            }
            count++;
        }
        level->first[kind + 1] = count;
    }
    return true;
}

static bool read_definitions(struct hexed_level *level, const struct ini *ini,
                             struct game_error *error)
{
    size_t count = 0;
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct game_section *kind = overlay_kind(hexed_sections, ini->sections[i].kind);
        count += kind != NULL && kind->family != NULL && strcmp(kind->family, HEXED_IDS) == 0;
    }
    level->definitions = memory_allocate(count, sizeof *level->definitions);
    bool ok = name_all(level, ini, error);
    for (enum hexed_kind kind = 0; kind < HEXED_KIND_COUNT; kind++) {
        const struct draft defaults = hexed_draft_defaults(kind);
        for (int32_t i = level->first[kind]; ok && i < level->first[kind + 1]; i++) {
            ok = draft_read(level, &defaults, &level->definitions[i], error);
        }
    }
    for (int32_t i = 0; ok && i < level->first[HEXED_KIND_COUNT]; i++) {
        ok = draft_check_links(level, &level->definitions[i], error);
    }
    return ok && hexed_terrain_settle_glyphs(level, error);
}

static bool read_tuning(struct hexed_level *level, const struct ini *ini,
                        struct game_level_info *info, struct game_error *error)
{
    const struct ini_section *section = ini_require(ini, "hexed", "", error);
    struct tuning_draft draft = hexed_tuning_defaults;
    struct hexed_tuning *tuning = &draft.tuning;
    tuning->pack_count = HEXED_PACK_LIMIT;
    tuning->event_count = HEXED_HOLD_LIMIT;
    if (section == NULL || !fields_read(section, hexed_sections[0].fields, &draft, error) ||
        !draft_read_link(level, draft.weapon, HEXED_KIND_ITEM, &tuning->weapon, error) ||
        !draft_read_link(level, draft.stalker, HEXED_KIND_ENEMY, &tuning->stalker, error) ||
        !draft_read_link(level, draft.trail, HEXED_KIND_TERRAIN, &tuning->trail, error) ||
        !draft_read_link(level, draft.hero, HEXED_KIND_HERO, &tuning->hero, error) ||
        !draft_read_link(level, draft.corpse, HEXED_KIND_OBJECT, &tuning->corpse, error) ||
        !draft_read_links(level, draft.event_objects, HEXED_KIND_OBJECT, tuning->event_objects,
                          &tuning->event_count, error) ||
        !draft_read_links(level, draft.pack, HEXED_KIND_ITEM, tuning->pack, &tuning->pack_count,
                          error)) {
        return false;
    }
    if (tuning->weapon == HEXED_NONE || !level->definitions[tuning->weapon].entry.weapon) {
        return game_fail(error, ini_locate(section, "weapon"),
                         "weapon must name an item that has 'weapon = yes'");
    }
    level->tuning = *tuning;
    level->section = section;
    level->ending = hexed_content_keep(level, draft.ending);
    level->label = draft.label;
    label_publish(&level->label, info);
    return true;
}

static bool check_endings(const struct hexed_level *level, struct game_error *error)
{
    for (int32_t i = level->first[HEXED_KIND_ENDING]; i < level->first[HEXED_KIND_ENDING + 1];
         i++) {
        const struct hexed_definition *ending = &level->definitions[i];
        if (ending->entry.dealt && ending->floor > 0 &&
            level->floors->drawn[ending->floor] == NULL) {
            return game_fail(error, ini_locate(ending->section, "floor"),
                             "this ending needs a [map %d]", ending->floor);
        }
    }
    return true;
}

static int32_t longest_side(const struct hexed_level *level)
{
    int32_t side = level->tuning.size;
    for (size_t i = 0; i < COUNT_OF(level->floors->drawn); i++) {
        if (level->floors->drawn[i] != NULL) {
            const struct grid *cells = &level->floors->drawn[i]->sketch.cells;
            side = cells->width > side ? cells->width : side;
            side = cells->height > side ? cells->height : side;
        }
    }
    return side;
}

void *hexed_content_parse(const struct ini *ini, const struct trigger_grammar *grammar,
                          struct game_level_info *info, struct game_error *error)
{
    struct hexed_level *level = memory_allocate(1, sizeof *level);
    level->rules_version = info->rules_version;
    hexed_behaviour_begin(level, grammar);
    if (read_definitions(level, ini, error) && read_tuning(level, ini, info, error)) {
        level->floors = floor_library_parse(level, ini, error);
    }
    if (level->floors == NULL || !check_endings(level, error)) {
        hexed_content_free(level);
        return NULL;
    }
    hexed_fingerprint_deal(level);
    info->side = longest_side(level);
    return level;
}

void hexed_content_free(void *level)
{
    struct hexed_level *content = level;
    floor_library_free(content->floors);
    label_free(&content->label);
    free(content->trait_triggers.items);
    pool_free(&content->pool);
    free(content->definitions);
    free(content);
}

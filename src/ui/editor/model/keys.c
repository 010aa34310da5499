#include "ui/editor/model/keys.h"

#include "game/core/level_text.h"
#include "game/core/overlay.h"
#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "text/translate.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/paint.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { OPTION_LIMIT = 40, KEY_LIMIT = 4096 }; /* more ids than that are not worth listing */

static const struct glossary *glossary_of(const struct work *work, const char *kind)
{
    const struct glossary *glossary = work->rules->drawing->glossaries;
    while (glossary->kind != NULL && strcmp(glossary->kind, kind) != 0) {
        glossary++;
    }
    return glossary->kind != NULL ? glossary : NULL;
}

static bool is_listed(const struct level_keys *keys, size_t from, const struct field *field)
{
    while (from < keys->count && keys->items[from].field != field) {
        from++;
    }
    return from < keys->count;
}

static void add_key(struct level_keys *keys, struct level_key key, const char *name)
{
    buffer_add(&key.name, name);
    keys->items = memory_reserve(keys->items, &keys->capacity, keys->count + 1, sizeof key);
    keys->items[keys->count++] = key;
}

static bool is_about(const struct meaning *meaning, const struct field *field)
{
    const size_t length = strcspn(meaning->key, "*");
    return strncmp(field->key, meaning->key, meaning->key[length] == '*' ? length : length + 1) ==
           0;
}

/* In the order of its own glossary, then of the common one, and then whatever both lack. */
static void add_section(const struct work *work, const char *kind, const char *name,
                        struct level_keys *keys)
{
    const struct game_section *section = overlay_kind(work->rules->sections, kind);
    if (section == NULL || section->fields == NULL) {
        return;
    }
    static const struct meaning unexplained[] = {{"*", ""}, {0}};
    const struct glossary *own = glossary_of(work, kind);
    const struct glossary *common = section->named ? glossary_of(work, "") : NULL;
    const struct meaning *const lists[] = {own != NULL ? own->meanings : NULL,
                                           common != NULL ? common->meanings : NULL, unexplained};
    const size_t first = keys->count;
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (const struct meaning *meaning = lists[list]; meaning != NULL && meaning->key != NULL;
             meaning++) {
            for (const struct field *field = section->fields; field->key != NULL; field++) {
                if (is_about(meaning, field) && !is_listed(keys, first, field)) {
                    add_key(keys,
                            (struct level_key){section->kind,
                                               {0},
                                               field,
                                               own != NULL ? own->defaults : NULL,
                                               meaning->text},
                            name);
                }
            }
        }
    }
}

/* Whether a section has the keys of a named sheet, which are listed only with that sheet. */
static bool belongs_to_sheet(const struct work *work, const struct ini_section *section)
{
    for (const struct sheet_kind *kind = work->rules->drawing->sheets; kind->kind != NULL; kind++) {
        if (kind->keys != NULL && strcmp(kind->keys, section->kind) == 0) {
            return section->name[0] != '\0' || kind == work->sheet.kind;
        }
    }
    return false;
}

void level_keys_list(const struct work *work, const char *brush_id, struct level_keys *keys)
{
    const struct sheet *sheet = &work->sheet;
    if (sheet->kind != NULL && sheet->kind->keys != NULL) {
        add_section(work, sheet->kind->keys, buffer_text(&sheet->name), keys);
    }
    add_section(work, work->rules->name, "", keys);
    const struct ini *ini = work->document.ini;
    for (size_t i = 0; i < ini->section_count && keys->count < KEY_LIMIT; i++) {
        const struct ini_section *section = &ini->sections[i];
        if (strcmp(section->kind, work->rules->name) != 0 && !belongs_to_sheet(work, section)) {
            add_section(work, section->kind, section->name, keys);
        }
    }
    const struct brush *brush = paint_find_brush(work, brush_id);
    if (brush != NULL && brush->section != NULL &&
        ini_find(ini, brush->section, brush->id) == NULL) {
        add_section(work, brush->section, brush->id, keys);
    }
}

static bool is_idle(const struct work *work, const struct level_key *key)
{
    const struct ini *ini = work->document.ini;
    const struct idle_keys *idle = work->rules->drawing->idle_keys;
    for (; idle != NULL && idle->kind != NULL; idle++) {
        const bool holds = strcmp(idle->kind, key->kind) == 0 &&
                           (ini_find(ini, idle->other, "") == NULL) == idle->is_lacking;
        for (const char *const *each = idle->keys; holds && *each != NULL; each++) {
            if (strcmp(*each, key->field->key) == 0) {
                struct ini_pair pair;
                return ini_find_pair(ini_find(ini, key->kind, ""), *each, &pair) == NULL;
            }
        }
    }
    return false;
}

void level_keys_drop_idle(const struct work *work, struct level_keys *keys)
{
    size_t kept = 0;
    for (size_t i = 0; i < keys->count; i++) {
        if (is_idle(work, &keys->items[i])) {
            buffer_free(&keys->items[i].name);
        } else {
            keys->items[kept++] = keys->items[i];
        }
    }
    keys->count = kept;
}

void level_keys_free(struct level_keys *keys)
{
    for (size_t i = 0; i < keys->count; i++) {
        buffer_free(&keys->items[i].name);
    }
    free(keys->items);
    *keys = (struct level_keys){0};
}

void level_key_add_path(const struct level_key *key, struct buffer *out)
{
    buffer_format(out, "%s.%s%s%s", key->kind, buffer_text(&key->name),
                  key->name.length > 0 ? "." : "", key->field->key);
}

const struct level_key *level_keys_find(const struct level_keys *keys, const char *path,
                                        struct game_error *error)
{
    const struct level_key *nearest = &keys->items[0];
    int32_t least = INT32_MAX;
    struct buffer spelling = {0};
    for (size_t i = 0; i < keys->count && least > 0; i++) {
        const struct level_key *key = &keys->items[i];
        buffer_clear(&spelling);
        if (strchr(path, '.') == NULL) {
            buffer_add(&spelling, key->field->key);
        } else if (strchr(path, '.') == strrchr(path, '.')) {
            buffer_format(&spelling, "%s.%s", key->kind, key->field->key);
        } else {
            level_key_add_path(key, &spelling);
        }
        const int32_t distance = strcasecmp(path, spelling.bytes) == 0
                                     ? 0
                                     : 1 + ini_distance(ini_span_of(path), spelling.bytes);
        nearest = distance < least ? key : nearest;
        least = distance < least ? distance : least;
    }
    if (least > 0) {
        buffer_clear(&spelling);
        level_key_add_path(nearest, &spelling);
        game_fail(error, (struct game_position){0}, "there is no key '%s'; the nearest is '%s'",
                  path, spelling.bytes);
    }
    buffer_free(&spelling);
    return least == 0 ? nearest : NULL;
}

static bool add_from(const struct ini *ini, const struct level_key *key, struct buffer *out)
{
    struct ini_pair pair;
    const struct ini_section *section = ini_find(ini, key->kind, buffer_text(&key->name));
    const bool is_there = ini_find_pair(section, key->field->key, &pair) != NULL;
    if (is_there) {
        buffer_format(out, "%.*s", INI_SPAN(pair.value));
    }
    return is_there;
}

bool level_key_add_value(const struct work *work, const struct level_key *key, struct buffer *out)
{
    if (add_from(work->document.ini, key, out)) {
        return true;
    }
    const bool is_inherited =
        work->judge.is_readable && add_from(level_text(work->level), key, out);
    if (!is_inherited && key->defaults != NULL) {
        drawing_add_default(key->field, key->defaults, out);
    }
    return false;
}

/* Fills `options` with the words that a key can be, and returns how many; 0 if they are too many.
 */
static size_t list_options(const struct work *work, const struct field *field,
                           const char *options[OPTION_LIMIT])
{
    static const char *const answers[] = {"no", "yes", NULL};
    const char *const *words = field->type == FIELD_BOOL ? answers : field->choices;
    size_t count = 0;
    for (; words != NULL && words[count] != NULL && count < OPTION_LIMIT; count++) {
        options[count] = words[count];
    }
    const struct ini *ini = level_text(work->level);
    const bool is_of_ids = field->ids != NULL && field->leads == NULL && !field->terms;
    for (size_t i = 0; is_of_ids && i < ini->section_count && count < OPTION_LIMIT; i++) {
        if (strcmp(ini->sections[i].kind, field->ids) == 0) {
            options[count++] = ini->sections[i].name;
        }
    }
    return count < OPTION_LIMIT ? count : 0;
}

void level_key_add_range(const struct work *work, const struct level_key *key, struct buffer *out)
{
    const struct field *field = key->field;
    if (field->type == FIELD_NUMBER || field->type == FIELD_POINT) {
        buffer_format(out, tr("%lld to %lld"), (long long)field->low, (long long)field->high);
    } else if (field->type == FIELD_CHANCE) {
        buffer_add(out, "0–100%");
    }
    const char *options[OPTION_LIMIT];
    const size_t count = list_options(work, field, options);
    for (size_t i = 0; i < count; i++) {
        buffer_format(out, i > 0 ? ", %s" : "%s", options[i]);
    }
}

static int64_t keep_within(int64_t number, int64_t low, int64_t high)
{
    return number < low ? low : number > high ? high : number;
}

static bool add_next_option(const struct work *work, const struct field *field, struct ini_span now,
                            int32_t step, struct buffer *out)
{
    const char *options[OPTION_LIMIT];
    const int32_t count = (int32_t)list_options(work, field, options);
    if (count == 0 || field->type == FIELD_FLAGS || memchr(now.text, ',', now.length) != NULL) {
        return false;
    }
    int32_t place = step > 0 ? -1 : 0;
    for (int32_t i = 0; i < count; i++) {
        place = ini_span_is(now, options[i]) ? i : place;
    }
    buffer_add(out, options[(place + step + count) % count]);
    return true;
}

bool level_key_add_next(const struct work *work, const struct level_key *key, int32_t step,
                        struct buffer *out)
{
    const struct field *field = key->field;
    struct game_error ignored;
    struct buffer value = {0};
    level_key_add_value(work, key, &value);
    const struct ini_span now = ini_span_of(buffer_text(&value));
    bool has_steps = true;
    if (field->type == FIELD_NUMBER) {
        int64_t number = field->low - step;
        ini_integer(now, "", field->low, field->high, &number, &ignored);
        buffer_format(out, "%lld", (long long)keep_within(number + step, field->low, field->high));
    } else if (field->type == FIELD_CHANCE) {
        int32_t chance = 0;
        ini_chance(now, "", &chance, &ignored);
        buffer_format(
            out, "%d%%",
            (int)keep_within(chance / CHANCE_PERCENT + step, 0, CHANCE_CERTAIN / CHANCE_PERCENT));
    } else {
        has_steps = add_next_option(work, field, now, step, out);
    }
    buffer_free(&value);
    return has_steps;
}

bool level_key_set(struct work *work, const struct level_key *key, const char *value,
                   struct game_error *error)
{
    const char *name = buffer_text(&key->name);
    struct buffer before = work_begin_edit(work);
    bool ok = true;
    if (value == NULL) {
        document_remove(&work->document, key->kind, name, key->field->key);
    } else {
        ok = drawing_check_value(key->field, value, error) &&
             document_set(&work->document, key->kind, name, key->field->key, value, error);
    }
    ok = work_end_edit(work, &before, ok, !key->field->cosmetic);
    judge_read_now(work);
    return ok;
}

#include "game/core/overlay.h"

#include "game/core/challenge.h"
#include "game/core/mention.h"
#include "game/format/ini_inner.h"
#include "game/format/ini_kind.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/memory.h"

#include <stdlib.h>
#include <string.h>

#define EDITION "edition"
#define BASE "base"
#define DEALT "dealt"

enum { EDITION_LIMIT = 99, NAME_SLOTS = 16384 };

const struct game_section *overlay_kind(const struct game_section *kinds, const char *kind)
{
    for (; kinds->kind != NULL; kinds++) {
        if (kinds->kind[0] == kind[0] && strcmp(kinds->kind, kind) == 0) {
            return kinds;
        }
    }
    return NULL;
}

static const char *nearer(struct ini_span typed, const char *one, const char *other)
{
    return ini_distance(typed, other) < ini_distance(typed, one) ? other : one;
}

static bool fail_unknown(const struct game_section *kinds, const struct ini_section *section,
                         struct game_error *error)
{
    const struct ini_span typed = ini_span_of(section->kind);
    const char *nearest = kinds->kind;
    for (; kinds->kind != NULL; kinds++) {
        nearest = nearer(typed, nearest, kinds->kind);
    }
    nearest = nearer(typed, nearer(typed, nearest, CHALLENGE_KIND), EDITION);
    return game_fail(error, section->at, "unknown section [%s]; the nearest known one is [%s]",
                     section->kind, nearest);
}

static bool check_name(const struct game_section *kind, const struct ini_section *section,
                       struct game_error *error)
{
    const bool named = section->name[0] != '\0';
    if (kind->named && !named) {
        return game_fail(error, section->at, "this section needs a name: [%s NAME]", kind->kind);
    }
    if (named && !kind->named) {
        return game_fail(error, section->at, "this section takes no name: [%s]", kind->kind);
    }
    return true;
}

/* Takes the line with this key out of the first `*count`, keeping the order of the rest. */
static void drop_key(struct ini_span *lines, size_t *count, struct ini_span key)
{
    for (size_t i = 0; i < *count; i++) {
        if (span_lower(lines[i].text[0]) == span_lower(key.text[0]) &&
            span_equal(span_trim(span_before(lines[i], span_find(lines[i], "=:"))), key)) {
            *count -= 1;
            memmove(&lines[i], &lines[i + 1], (*count - i) * sizeof *lines);
            return;
        }
    }
}

static void *keep(struct overlay *overlay, void *memory)
{
    overlay->made = memory_reserve(overlay->made, &overlay->made_capacity, overlay->made_count + 1,
                                   sizeof *overlay->made);
    overlay->made[overlay->made_count++] = memory;
    return memory;
}

/* Gives a section lines of its own, to change, with room for `more`. */
static struct ini_span *own_lines(struct overlay *overlay, struct ini_section *section, size_t more)
{
    struct ini_span *lines =
        keep(overlay, memory_allocate(section->line_count + more, sizeof *lines));
    for (size_t i = 0; i < section->line_count; i++) {
        lines[i] = section->lines[i];
    }
    section->lines = lines;
    return lines;
}

/* Takes NULL, the fields of a grid. */
static const struct field *find_field(const struct field *fields, struct ini_span key)
{
    const int32_t found = fields == NULL ? -1 : span_look_up(&key, fields, sizeof *fields);
    return found < 0 ? NULL : &fields[found];
}

/* Errors name the last file to change how a section plays, or the top file. */
static bool merge_pairs(struct overlay *overlay, struct ini_section *below,
                        const struct ini_section *above, bool is_top, struct game_error *error)
{
    const struct field *fields = overlay_kind(overlay->kinds, above->kind)->fields;
    struct ini_span *lines = own_lines(overlay, below, above->line_count);
    below->at = is_top ? above->at : below->at;
    /* A longer section is refused by whoever reads it, and need not be searched here. */
    for (size_t i = 0, pairs = 0; i < above->line_count && pairs <= FIELD_LIMIT; i++) {
        struct ini_pair pair;
        if (ini_is_comment(above->lines[i])) {
            continue;
        }
        if (!ini_split_pair(above->lines[i], &pair, error)) {
            return false;
        }
        drop_key(lines, &below->line_count, pair.key);
        const struct field *field = find_field(fields, pair.key);
        below->at = field == NULL || !field->cosmetic ? above->at : below->at;
        pairs++;
    }
    for (size_t i = 0; i < above->line_count; i++) {
        lines[below->line_count++] = above->lines[i];
    }
    return true;
}

/* While this is 0 no section has the name, which spares a search for nearly every one. */
static uint8_t *name_slot(struct overlay *overlay, const char *name)
{
    return &overlay->names[span_hash(ini_span_of(name)) % NAME_SLOTS];
}

/* A name, and the kinds of section among which it is taken. */
struct id {
    const char *family;
    const char *name;
};

static struct id id_of(const struct overlay *overlay, const struct ini_section *section)
{
    const struct game_section *kind = overlay_kind(overlay->kinds, section->kind);
    return (struct id){kind != NULL && kind->family != NULL ? kind->family : section->kind,
                       section->name};
}

static bool has_id(const struct overlay *overlay, const struct ini_section *section, struct id id)
{
    return section->name[0] == id.name[0] && strcmp(section->name, id.name) == 0 &&
           strcmp(id_of(overlay, section).family, id.family) == 0;
}

static bool is_taken(const struct overlay *overlay, const struct ini *ini, struct id id)
{
    bool taken = false;
    for (size_t i = 0; i < ini->section_count; i++) {
        taken = taken || has_id(overlay, &ini->sections[i], id);
    }
    return taken;
}

/* The line with each mention of `old` replaced. Its text is NULL when there was none. */
static struct ini_span reword(struct overlay *overlay, const struct field *fields,
                              struct ini_span line, struct id old, const char *name)
{
    struct game_error ignored;
    struct ini_pair pair;
    const struct field *field =
        ini_split_pair(line, &pair, &ignored) ? find_field(fields, pair.key) : NULL;
    if (field == NULL || field->ids == NULL || strcmp(field->ids, old.family) != 0) {
        return (struct ini_span){0};
    }
    struct buffer text = {0};
    struct ini_span word;
    const char *rest = line.text;
    for (struct mentions mentions = {field, pair.value}; mention_next(&mentions, &word);) {
        if (span_is(word, old.name)) {
            buffer_format(&text, "%.*s%s", (int)(word.text - rest), rest, name);
            rest = word.text + word.length;
        }
    }
    if (text.length > 0) {
        buffer_add_bytes(&text, rest, line.length - (size_t)(rest - line.text));
        keep(overlay, text.bytes);
    }
    return (struct ini_span){text.bytes, text.length, line.at};
}

/* Adds underscores to an id until neither the sections so far nor `file` have it. */
static void rename_id(struct overlay *overlay, const struct ini *file, struct id old)
{
    struct buffer name = {0};
    buffer_add(&name, old.name);
    do {
        buffer_add_char(&name, '_');
    } while (is_taken(overlay, &overlay->ini, (struct id){old.family, name.bytes}) ||
             is_taken(overlay, file, (struct id){old.family, name.bytes}));
    keep(overlay, name.bytes);
    *name_slot(overlay, name.bytes) = true;
    for (size_t i = 0; i < overlay->ini.section_count; i++) {
        struct ini_section *section = &overlay->sections[i];
        const struct field *fields = overlay_kind(overlay->kinds, section->kind)->fields;
        section->name = has_id(overlay, section, old) ? name.bytes : section->name;
        for (size_t k = 0; fields != NULL && k < section->line_count; k++) {
            const struct ini_span line =
                reword(overlay, fields, section->lines[k], old, name.bytes);
            if (line.text != NULL) {
                own_lines(overlay, section, 0)[k] = line;
            }
        }
    }
}

static bool is_marker(const struct overlay *overlay, const struct ini_section *section)
{
    return ini_is_kind(section, EDITION) && overlay_kind(overlay->kinds, EDITION) == NULL;
}

static bool read_marker(struct overlay *overlay, const struct ini_section *section,
                        struct game_error *error)
{
    const struct ini_span name = {section->name, strlen(section->name), section->at};
    int64_t edition = 0;
    if (!ini_integer(name, EDITION, overlay->edition, EDITION_LIMIT, &edition, error)) {
        return false;
    }
    overlay->edition = (int32_t)edition;
    for (size_t i = 0; i < section->line_count; i++) {
        if (!ini_is_comment(section->lines[i])) {
            return game_fail(error, section->lines[i].at,
                             "[edition] has no keys: it stands before the sections that it is for");
        }
    }
    return true;
}

/* Renames whatever is later than a section of the file and has its id. */
static bool make_way(struct overlay *overlay, const struct ini *file, const struct ini_section *own,
                     struct game_error *error)
{
    const struct game_section *kind = overlay_kind(overlay->kinds, own->kind);
    if (kind == NULL) {
        return fail_unknown(overlay->kinds, own, error);
    }
    const bool may_clash =
        kind->named && overlay->latest_edition > overlay->edition && *name_slot(overlay, own->name);
    const struct id id = id_of(overlay, own);
    for (size_t i = 0; may_clash && i < overlay->ini.section_count; i++) {
        if (overlay->editions[i] > overlay->edition && has_id(overlay, &overlay->sections[i], id)) {
            rename_id(overlay, file, id);
        }
    }
    return check_name(kind, own, error);
}

/* Sets a key of a section, if its kind has that key. */
static void tell(struct overlay *overlay, struct ini_section *section, const char *key,
                 int32_t value)
{
    struct buffer text = {0};
    if (find_field(overlay_kind(overlay->kinds, section->kind)->fields, ini_span_of(key)) == NULL) {
        return;
    }
    buffer_format(&text, "%s = %d", key, value);
    struct ini_span *lines = own_lines(overlay, section, 1);
    drop_key(lines, &section->line_count, ini_span_of(key));
    lines[section->line_count++] =
        (struct ini_span){keep(overlay, text.bytes), text.length, section->at};
}

static bool add_section(struct overlay *overlay, const struct ini *below, bool is_top,
                        const struct ini_section *section, struct game_error *error)
{
    const struct field *fields = overlay_kind(overlay->kinds, section->kind)->fields;
    const struct ini_section *found =
        *name_slot(overlay, section->name) ? ini_find(below, section->kind, section->name) : NULL;
    const size_t place =
        found == NULL ? overlay->ini.section_count++ : (size_t)(found - below->sections);
    const bool unknown_to_top = overlay->edition > overlay->top_edition;
    if (found != NULL && unknown_to_top && overlay->editions[place] < overlay->edition) {
        return true;
    }
    if (found != NULL && fields != NULL) {
        return merge_pairs(overlay, &overlay->sections[place], section, is_top, error);
    }
    overlay->sections[place] = *section;
    if (found == NULL) {
        overlay->editions[place] = overlay->edition;
        if (overlay->edition > overlay->latest_edition) {
            overlay->latest_edition = overlay->edition;
        }
    }
    if (!is_top && overlay->edition > 1) {
        tell(overlay, &overlay->sections[place], EDITION, overlay->edition);
    }
    if (unknown_to_top) {
        tell(overlay, &overlay->sections[place], DEALT, false);
    }
    return true;
}

bool overlay_takes_base(const struct game_section *kinds)
{
    return find_field(kinds->fields, ini_span_of(BASE)) != NULL;
}

struct ini_span overlay_base(const struct game_section *kinds, const struct ini *file)
{
    const struct ini_section *section = ini_find(file, kinds->kind, "");
    struct ini_pair pair;
    const bool has_key = overlay_takes_base(kinds) && ini_find_pair(section, BASE, &pair) != NULL;
    return has_key ? pair.value : (struct ini_span){0};
}

struct named_editions overlay_editions(const struct ini *file)
{
    struct named_editions named = {0};
    for (size_t i = 0; i < file->section_count; i++) {
        struct game_error ignored;
        int64_t edition = 0;
        if (ini_is_kind(&file->sections[i], EDITION) &&
            ini_integer(ini_span_of(file->sections[i].name), EDITION, 1, EDITION_LIMIT, &edition,
                        &ignored)) {
            named.last = (int32_t)edition;
            named.first = named.first == 0 ? named.last : named.first;
        }
    }
    return named;
}

/*
 * A file begins in the first edition, or in the one that its base has ended in. It may name an
 * earlier one of its base's, and then has the base as it was in that.
 */
static int32_t first_edition(const struct overlay *overlay, const struct ini *file)
{
    if (overlay_base(overlay->kinds, file).length == 0) {
        return 1;
    }
    const int32_t named = overlay_editions(file).first;
    const bool goes_back = named > 0 && named >= overlay->base_edition && named < overlay->edition;
    return goes_back ? named : overlay->edition;
}

/* All renaming comes first, so that it touches none of the file's own lines. */
static bool add_file(struct overlay *overlay, const struct ini *file, bool is_top,
                     struct game_error *error)
{
    const struct ini below = overlay->ini;
    const int32_t first = first_edition(overlay, file);
    bool ok = file->section_count > 0 ||
              game_fail(error, (struct game_position){file->file, 1, 1},
                        "the file is empty: a level starts with a section such as [%s]",
                        overlay->kinds->kind);
    for (int32_t pass = 0; pass < 2; pass++) {
        overlay->edition = first;
        for (size_t i = 0; ok && i < file->section_count; i++) {
            const struct ini_section *section = &file->sections[i];
            if (ini_is_kind(section, CHALLENGE_KIND)) {
                ok = check_name(&(struct game_section){CHALLENGE_KIND}, section, error);
                continue; /* it is the level's to read, not the game's */
            }
            ok = is_marker(overlay, section) ? read_marker(overlay, section, error)
                 : pass == 0                 ? make_way(overlay, file, section, error)
                                             : add_section(overlay, &below, is_top, section, error);
        }
    }
    for (size_t i = 0; i < file->section_count; i++) {
        *name_slot(overlay, file->sections[i].name) = true;
    }
    overlay->ini.file = file->file;
    return ok;
}

static bool find_top_edition(struct overlay *overlay, struct game_error *error)
{
    bool ok = true;
    if (overlay->file_count > 1) {
        overlay->base_edition = overlay_editions(overlay->files[overlay->file_count - 2]).first;
    }
    overlay->edition = 1;
    for (size_t k = 0; k < overlay->file_count; k++) {
        const struct ini *file = overlay->files[k];
        overlay->edition = first_edition(overlay, file);
        for (size_t i = 0; ok && i < file->section_count; i++) {
            ok = !is_marker(overlay, &file->sections[i]) ||
                 read_marker(overlay, &file->sections[i], error);
        }
    }
    overlay->top_edition = overlay->edition;
    overlay->edition = 1;
    return ok;
}

static void put_later_last(struct overlay *overlay)
{
    const size_t count = overlay->ini.section_count;
    struct ini_section *sections = memory_copy(overlay->sections, count, sizeof *sections);
    int32_t *editions = memory_copy(overlay->editions, count, sizeof *editions);
    size_t next = 0;
    for (int32_t later = 0; later < 2; later++) {
        for (size_t i = 0; i < count; i++) {
            if ((editions[i] > overlay->top_edition) == later) {
                overlay->sections[next] = sections[i];
                overlay->editions[next++] = editions[i];
            }
        }
    }
    free(editions);
    free(sections);
}

static bool lay_files(struct overlay *overlay, struct game_error *error)
{
    const size_t count = overlay->file_count;
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        total += overlay->files[i]->section_count;
    }
    overlay->sections = keep(overlay, memory_allocate(total, sizeof *overlay->sections));
    overlay->editions = keep(overlay, memory_allocate(total, sizeof *overlay->editions));
    overlay->ini.sections = overlay->sections;
    overlay->names = memory_allocate(NAME_SLOTS, sizeof *overlay->names);
    bool ok = find_top_edition(overlay, error);
    for (size_t i = 0; ok && i < count; i++) {
        const bool is_top = i + 1 == count;
        ok = add_file(overlay, overlay->files[i], is_top, error);
        if (!is_top) {
            ini_drop_sections(overlay->files[i]);
        }
    }
    free(overlay->names);
    overlay->names = NULL;
    if (ok && count > 1) {
        put_later_last(overlay);
    }
    return ok;
}

bool overlay_read(struct overlay *overlay, const struct game_section *kinds,
                  const struct game_source *sources, size_t count, struct game_error *error)
{
    overlay->kinds = kinds;
    overlay->files = keep(overlay, memory_allocate(count, sizeof(struct ini *)));
    for (size_t i = 0; i < count; i++) {
        struct ini *file = ini_parse(sources[i].file, sources[i].bytes, sources[i].size, error);
        if (file == NULL) {
            return false;
        }
        overlay->files[overlay->file_count++] = file;
    }
    return lay_files(overlay, error);
}

/* Whether a file is nothing but good sections of the game's, as a saved level is. */
static bool is_flat(const struct game_section *kinds, const struct ini *file)
{
    struct game_error ignored;
    bool flat = file->section_count > 0;
    for (size_t i = 0; flat && i < file->section_count; i++) {
        const struct game_section *kind = overlay_kind(kinds, file->sections[i].kind);
        flat = kind != NULL && check_name(kind, &file->sections[i], &ignored);
    }
    return flat;
}

bool overlay_take(struct overlay *overlay, const struct game_section *kinds, struct ini *file,
                  struct game_error *error)
{
    overlay->kinds = kinds;
    overlay->files = keep(overlay, memory_copy(&file, 1, sizeof(struct ini *)));
    overlay->file_count = 1;
    if (is_flat(kinds, file)) {
        overlay->ini = *file;
        return true;
    }
    return lay_files(overlay, error);
}

static bool is_at(struct game_position at, const struct game_error *error)
{
    return at.line == error->line && at.file != NULL && strcmp(at.file, error->file) == 0;
}

static bool holds_error(const struct ini_section *section, const struct game_error *error)
{
    bool holds = is_at(section->at, error);
    for (size_t i = 0; i < section->line_count; i++) {
        holds = holds || is_at(section->lines[i].at, error);
    }
    return holds;
}

bool overlay_give_way(struct overlay *overlay, const struct game_error *error)
{
    if (overlay->latest_edition <= overlay->top_edition) {
        return false;
    }
    const size_t count = overlay->ini.section_count;
    size_t culprit = 0;
    while (culprit < count && (overlay->editions[culprit] <= overlay->top_edition ||
                               !holds_error(&overlay->sections[culprit], error))) {
        culprit++;
    }
    if (culprit == count) {
        return false;
    }
    const struct id id = id_of(overlay, &overlay->sections[culprit]);
    overlay->ini.section_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (overlay->editions[i] <= overlay->top_edition ||
            !has_id(overlay, &overlay->sections[i], id)) {
            overlay->sections[overlay->ini.section_count] = overlay->sections[i];
            overlay->editions[overlay->ini.section_count++] = overlay->editions[i];
        }
    }
    return true;
}

void overlay_free(struct overlay *overlay)
{
    for (size_t i = 0; i < overlay->file_count; i++) {
        ini_free(overlay->files[i]);
    }
    for (size_t i = 0; i < overlay->made_count; i++) {
        free(overlay->made[i]);
    }
    free(overlay->made);
    *overlay = (struct overlay){0};
}

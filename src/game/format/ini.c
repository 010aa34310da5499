/* Cuts a file into sections of lines. */
#include "game/ini.h"

#include "game/format/ini_inner.h"
#include "game/format/ini_kind.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/random.h"

#include <stdlib.h>
#include <string.h>

/* Few files have more than a line or a section to so many bytes. */
enum { BYTES_PER_LINE = 16, BYTES_PER_SECTION = 128 };

/* What a `struct ini` from ini_parse really is. Names and lines point into `text`. */
struct parsed {
    struct ini ini;
    size_t references;
    struct parsed *outer; /* of an inner file, whose text and lines are that one's */
    char *file;
    struct buffer text;
    struct ini_section *sections;
    size_t section_capacity;
    struct ini_span *lines;
    size_t line_count;
    size_t line_capacity;
};

/* Makes a string of a span that lies in `text`. */
static char *terminate(char *text, struct ini_span span)
{
    char *start = text + (span.text - text);
    start[span.length] = '\0';
    return start;
}

static bool check_header(struct ini_span line, size_t close, struct game_error *error)
{
    if (close == line.length) {
        return game_fail(error, span_after(line, close).at, "the section's name needs a closing ]");
    }
    if (close > INI_HEADER_LIMIT) {
        return game_fail(error, line.at, "the section's name is longer than the limit of %d bytes",
                         INI_HEADER_LIMIT - 1);
    }
    const struct ini_span tail = span_trim(span_after(line, close + 1));
    if (tail.length != 0 && !ini_is_comment(tail)) {
        return game_fail(error, tail.at, "'%.*s' belongs on a line of its own", INI_SPAN(tail));
    }
    return true;
}

/* `header` is what stands between the brackets, in text that may be cut up. */
static bool name_section(struct ini_section *section, char *header, size_t length,
                         struct game_error *error)
{
    struct ini_span rest = span_trim((struct ini_span){header, length});
    const struct ini_span kind = span_take_until(&rest, " ");
    const struct ini_span name = span_skip_spaces(rest);
    section->kind = terminate(header, kind);
    section->name = terminate(header, name);
    return kind.length > 0 || game_fail(error, section->at, "the section has no name");
}

static struct ini_section *append_section(struct parsed *parsed, struct ini_section section)
{
    parsed->sections = memory_reserve(parsed->sections, &parsed->section_capacity,
                                      parsed->ini.section_count + 1, sizeof *parsed->sections);
    parsed->sections[parsed->ini.section_count] = section;
    return &parsed->sections[parsed->ini.section_count++];
}

static bool add_section(struct parsed *parsed, struct ini_span header, struct game_position at,
                        struct game_error *error)
{
    char *text = terminate(parsed->text.bytes, header);
    for (size_t i = 0; i < header.length; i++) {
        text[i] = span_lower(text[i]);
    }
    struct ini_section *section = append_section(parsed, (struct ini_section){.at = at});
    return name_section(section, text, header.length, error) &&
           (parsed->ini.section_count <= INI_SECTION_LIMIT ||
            game_fail(error, at, "more sections than the limit of %d", INI_SECTION_LIMIT));
}

static bool add_line(struct parsed *parsed, struct ini_span line, struct game_error *error)
{
    if (line.length == 0) {
        return true;
    }
    if (line.text[0] == '[') {
        const size_t close = span_find(line, "]");
        return check_header(line, close, error) &&
               add_section(parsed, span_after(span_before(line, close), 1), line.at, error);
    }
    if (parsed->ini.section_count == 0) {
        return ini_is_comment(line) ||
               game_fail(error, line.at, "'%.*s' stands before any [section]", INI_SPAN(line));
    }
    terminate(parsed->text.bytes, line);
    parsed->lines = memory_reserve(parsed->lines, &parsed->line_capacity, parsed->line_count + 1,
                                   sizeof *parsed->lines);
    parsed->lines[parsed->line_count++] = line;
    parsed->sections[parsed->ini.section_count - 1].line_count++;
    return true;
}

/* Room that is never used costs nothing, while growing leaves a trail of freed blocks. */
static void make_room(struct parsed *parsed)
{
    const size_t size = parsed->text.length;
    parsed->lines =
        memory_reserve(NULL, &parsed->line_capacity, size / BYTES_PER_LINE, sizeof *parsed->lines);
    parsed->sections = memory_reserve(NULL, &parsed->section_capacity, size / BYTES_PER_SECTION,
                                      sizeof *parsed->sections);
}

static bool add_lines(struct parsed *parsed, struct game_error *error)
{
    make_room(parsed);
    const char *end = parsed->text.bytes + parsed->text.length;
    struct ini_span line = {parsed->text.bytes, 0, {parsed->file, 1, 1}};
    while (line.text < end) {
        const char *newline = memchr(line.text, '\n', (size_t)(end - line.text));
        line.length = (size_t)((newline == NULL ? end : newline) - line.text);
        if (line.length != 0 && !add_line(parsed, ini_strip_comment(line), error)) {
            return false;
        }
        line.text += line.length + 1;
        line.at.line++;
    }
    return true;
}

/* Gives back the room that an array has not grown into. */
static void *trim(void *array, size_t count, size_t size)
{
    void *trimmed = count == 0 ? NULL : realloc(array, count * size);
    return trimmed == NULL ? array : trimmed;
}

/* Done last, because the array of lines moves whenever it grows. */
static void hand_out_lines(struct parsed *parsed)
{
    parsed->lines = trim(parsed->lines, parsed->line_count, sizeof *parsed->lines);
    size_t first = 0;
    for (size_t i = 0; i < parsed->ini.section_count; i++) {
        struct ini_section *section = &parsed->sections[i];
        section->lines = section->line_count == 0 ? NULL : &parsed->lines[first];
        first += section->line_count;
    }
}

static bool have_one_header(const struct ini_section *a, const struct ini_section *b)
{
    return strcmp(a->name, b->name) == 0 && strcmp(a->kind, b->kind) == 0;
}

static bool check_repeats(const struct ini *ini, struct game_error *error)
{
    const size_t slot_count = 2 * ini->section_count + 1;
    const struct ini_section **slots = memory_allocate(slot_count, sizeof(struct ini_section *));
    bool ok = true;
    for (size_t i = 0; ok && i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        const uint32_t hash =
            span_hash(ini_span_of(section->kind)) ^ span_hash(ini_span_of(section->name));
        size_t slot = (size_t)(random_mix(0, hash) % slot_count);
        while (slots[slot] != NULL && !have_one_header(slots[slot], section)) {
            slot = (slot + 1) % slot_count;
        }
        ok = slots[slot] == NULL ||
             game_fail(error, section->at, "this section is repeated; it first stands on line %d",
                       slots[slot]->at.line);
        slots[slot] = section;
    }
    free(slots);
    return ok;
}

static struct parsed *begin(const char *file)
{
    struct parsed *parsed = memory_allocate(1, sizeof *parsed);
    parsed->references = 1;
    parsed->file = memory_copy_text(file == NULL ? "" : file);
    parsed->ini.file = parsed->file;
    return parsed;
}

static struct ini *finish(struct parsed *parsed, bool ok, struct game_error *error)
{
    parsed->sections = trim(parsed->sections, parsed->ini.section_count, sizeof *parsed->sections);
    parsed->ini.sections = parsed->sections;
    if (ok && check_repeats(&parsed->ini, error)) {
        return &parsed->ini;
    }
    ini_free(&parsed->ini);
    return NULL;
}

struct ini *ini_parse(const char *file, const void *bytes, size_t size, struct game_error *error)
{
    struct parsed *parsed = begin(file);
    const bool ok = ini_decode(file, bytes, size, &parsed->text, error) && add_lines(parsed, error);
    hand_out_lines(parsed);
    return finish(parsed, ok, error);
}

struct ini *ini_take_inner(struct ini *file, const char *kind, struct game_error *error)
{
    struct parsed *outer = (struct parsed *)file;
    struct parsed *inner = begin(file->file);
    inner->outer = outer;
    outer->references++;
    /* Nearly all the sections move, so their array does, and the rest get a new one. */
    const size_t count = file->section_count;
    inner->sections = outer->sections;
    outer->sections = NULL;
    outer->section_capacity = 0;
    file->section_count = 0;
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        struct ini_section section = inner->sections[i];
        if (!ini_is_kind(&section, kind)) {
            append_section(outer, section);
            continue;
        }
        char *header = outer->text.bytes + (section.name - outer->text.bytes);
        ok = ok && name_section(&section, header, strlen(header), error);
        inner->sections[inner->ini.section_count++] = section;
    }
    file->sections = outer->sections;
    return finish(inner, ok, error);
}

void ini_drop_sections(struct ini *ini)
{
    struct parsed *parsed = (struct parsed *)ini;
    free(parsed->sections);
    parsed->sections = NULL;
    *ini = (struct ini){ini->file};
}

void ini_free(struct ini *ini)
{
    if (ini != NULL) {
        ini_drop_sections(ini);
    }
    struct parsed *parsed = (struct parsed *)ini;
    while (parsed != NULL && --parsed->references == 0) {
        struct parsed *outer = parsed->outer;
        free(parsed->lines);
        buffer_free(&parsed->text);
        free(parsed->file);
        free(parsed);
        parsed = outer;
    }
}

const struct ini_section *ini_find(const struct ini *ini, const char *kind, const char *name)
{
    for (size_t i = 0; i < ini->section_count; i++) {
        /* Comparing the first letters spares nearly every call of strcmp. */
        const struct ini_section *section = &ini->sections[i];
        if (section->kind[0] == kind[0] && section->name[0] == name[0] &&
            strcmp(section->name, name) == 0 && strcmp(section->kind, kind) == 0) {
            return section;
        }
    }
    return NULL;
}

const struct ini_section *ini_require(const struct ini *ini, const char *kind, const char *name,
                                      struct game_error *error)
{
    const struct ini_section *section = ini_find(ini, kind, name);
    if (section == NULL) {
        game_fail(error, (struct game_position){ini->file, 1, 1}, "the section [%s%s%s] is missing",
                  kind, name[0] == '\0' ? "" : " ", name);
    }
    return section;
}

void ini_write_section(struct buffer *out, const char *kind, const char *name)
{
    buffer_add(out, out->length == 0 ? "[" : "\n[");
    buffer_add(out, kind);
    buffer_add(out, name[0] == '\0' ? "" : " ");
    buffer_add(out, name);
    buffer_add(out, "]\n");
}

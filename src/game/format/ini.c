/* Cuts a file into sections of lines. */
#include "game/ini.h"

#include "game/format/ini_inner.h"
#include "game/format/ini_pair.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/random.h"

#include <stdlib.h>
#include <string.h>

/* What a `struct ini` from ini_parse really is. Names and lines point into `text`. */
struct parsed {
    struct ini ini;
    size_t references;
    struct parsed *outer; /* of an inner file, whose lines are that one's */
    char *file;
    struct buffer text;
    struct ini_section *sections;
    size_t section_capacity;
    struct ini_span *lines;
    size_t line_count;
    size_t line_capacity;
};

/* Makes a span of the file's own text a string. */
static char *terminate(struct parsed *parsed, struct ini_span span)
{
    char *text = parsed->text.bytes + (span.text - parsed->text.bytes);
    text[span.length] = '\0';
    return text;
}

static const char *terminate_in_lower_case(struct parsed *parsed, struct ini_span span)
{
    char *text = terminate(parsed, span);
    for (size_t i = 0; i < span.length; i++) {
        text[i] = span_lower(text[i]);
    }
    return text;
}

static bool check_header(struct ini_span line, size_t close, struct game_error *error)
{
    if (close == line.length) {
        return game_fail(error, span_after(line, close).at, "the section's name needs a closing ]");
    }
    if (close > INI_HEADER_LIMIT) {
        return game_fail(error, line.at, "the section's name is longer than the limit of %d bytes",
                         INI_HEADER_LIMIT);
    }
    const struct ini_span tail = span_trim(span_after(line, close + 1));
    if (tail.length != 0 && !ini_is_comment(tail)) {
        return game_fail(error, tail.at, "'%.*s' belongs on a line of its own", INI_SPAN(tail));
    }
    return true;
}

/* `name` is what stands between the brackets, in the file's own text. */
static bool add_section(struct parsed *parsed, struct ini_span name, struct game_position at,
                        struct game_error *error)
{
    struct ini_span kind;
    if (!ini_next_word(&name, &kind)) {
        return game_fail(error, at, "the section has no name");
    }
    if (parsed->ini.section_count == INI_SECTION_LIMIT) {
        return game_fail(error, at, "more sections than the limit of %d", INI_SECTION_LIMIT);
    }
    name = span_trim(name);
    parsed->sections = memory_reserve(parsed->sections, &parsed->section_capacity,
                                      parsed->ini.section_count + 1, sizeof *parsed->sections);
    parsed->ini.sections = parsed->sections;
    struct ini_section *section = &parsed->sections[parsed->ini.section_count++];
    *section = (struct ini_section){.at = at};
    section->kind = terminate_in_lower_case(parsed, kind);
    section->name = terminate_in_lower_case(parsed, name);
    return true;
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
    terminate(parsed, line);
    parsed->lines = memory_reserve(parsed->lines, &parsed->line_capacity, parsed->line_count + 1,
                                   sizeof *parsed->lines);
    parsed->lines[parsed->line_count++] = line;
    parsed->sections[parsed->ini.section_count - 1].line_count++;
    return true;
}

static bool add_lines(struct parsed *parsed, struct game_error *error)
{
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

struct ini *ini_inner(struct ini *outer, const char *kind, struct game_error *error)
{
    struct parsed *inner = begin(outer->file);
    inner->outer = (struct parsed *)outer;
    inner->outer->references++;
    /* Its own text is just its headers, and must not move once they are cut up. */
    for (size_t i = 0; i < outer->section_count; i++) {
        buffer_add_bytes(&inner->text, outer->sections[i].name,
                         strlen(outer->sections[i].name) + 1);
    }
    const char *next = inner->text.bytes;
    bool ok = true;
    for (size_t i = 0; ok && i < outer->section_count; i++) {
        const struct ini_section *section = &outer->sections[i];
        const struct ini_span name = ini_span_of(next);
        next += name.length + 1;
        if (strcmp(section->kind, kind) != 0) {
            continue;
        }
        ok = add_section(inner, name, section->at, error);
        if (ok) {
            inner->sections[inner->ini.section_count - 1].lines = section->lines;
            inner->sections[inner->ini.section_count - 1].line_count = section->line_count;
        }
    }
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

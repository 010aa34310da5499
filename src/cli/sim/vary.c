/* --vary: the level's whole text is edited and read again, so the reader judges keys and values. */
#include "cli/sim/sim.h"

#include "game/core/level_text.h"
#include "game/core/overlay.h"
#include "game/format/document.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "ui/draw/rect.h"

#include <stdlib.h>
#include <string.h>

enum { VALUE_LIMIT = 64 };

static const struct game_position flag = {"--vary", 0, 0};

struct place {
    const char *kind;
    const char *name;
    const char *key;
};

static char *copy_of(struct ini_span span)
{
    char *text = memory_allocate(span.length + 1, 1);
    memcpy(text, span.text, span.length);
    return text;
}

/* How far `wish` is from naming a section as KIND, NAME, "KIND NAME" or KIND.NAME. */
static int32_t distance_to(struct ini_span wish, const char *kind, const char *name)
{
    if (name[0] == '\0') {
        return ini_distance(wish, kind);
    }
    struct buffer whole = {0};
    const bool has_dot = memchr(wish.text, '.', wish.length) != NULL;
    buffer_format(&whole, "%s%c%s", kind, has_dot ? '.' : ' ', name);
    const int32_t distance = least(ini_distance(wish, whole.bytes), ini_distance(wish, name));
    buffer_free(&whole);
    return distance;
}

struct nearest {
    struct place place;
    int32_t distance;
    const char *rival; /* the kind of another section that is as near */
};

static void consider(struct nearest *nearest, struct ini_span wish, const char *kind,
                     const char *name)
{
    const int32_t distance = distance_to(wish, kind, name);
    if (distance < nearest->distance) {
        *nearest = (struct nearest){{kind, name}, distance};
    } else if (distance == nearest->distance && name[0] != '\0') {
        nearest->rival = kind;
    }
}

/* A named section must be there already: a mistyped one would be made, and change nothing. */
static bool find_section(const struct level *level, struct ini_span wish, struct place *place,
                         struct game_error *error)
{
    const struct game_section *kinds = level_rules(level)->sections;
    const struct ini *ini = level_text(level);
    struct nearest nearest = {{"", ""}, INT32_MAX};
    for (const struct game_section *kind = kinds; kind->kind != NULL; kind++) {
        if (!kind->named && kind->fields != NULL) {
            consider(&nearest, wish, kind->kind, "");
        }
    }
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if (section->name[0] != '\0' && overlay_kind(kinds, section->kind)->fields != NULL) {
            consider(&nearest, wish, section->kind, section->name);
        }
    }
    place->kind = nearest.place.kind;
    place->name = nearest.place.name;
    if (nearest.distance > 0) {
        return game_fail(error, flag, "the level has no section '%.*s'; the nearest is '%s%s%s'",
                         INI_SPAN(wish), place->kind, place->name[0] == '\0' ? "" : ".",
                         place->name);
    }
    return nearest.rival == NULL || place->name[0] == '\0' ||
           game_fail(error, flag, "write '%s.%s' or '%s.%s'", place->kind, place->name,
                     nearest.rival, place->name);
}

static bool find_place(const struct level *level, const char *path, struct place *place,
                       struct game_error *error)
{
    const char *dot = strrchr(path, '.');
    *place = (struct place){level_rules(level)->name, "", dot == NULL ? path : dot + 1};
    if (dot != NULL &&
        !find_section(level, (struct ini_span){path, (size_t)(dot - path)}, place, error)) {
        return false;
    }
    const struct ini_span key = ini_span_of(place->key);
    if (key.length == 0 || strpbrk(place->key, "[;#:\n") != NULL) {
        return game_fail(error, flag, "expected [SECTION.]KEY=VALUE,VALUE...");
    }
    /* These choose the files that make up the text, which has been put together by now. */
    return (!ini_span_is(key, "base") && !ini_span_is(key, "edition")) ||
           game_fail(error, flag, "'%s' cannot be varied", place->key);
}

static void write_whole(const struct level *level, struct buffer *out)
{
    const struct ini *ini = level_text(level);
    for (size_t i = 0; i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        ini_write_section(out, section->kind, section->name);
        for (size_t line = 0; line < section->line_count; line++) {
            buffer_format(out, "%.*s\n", INI_SPAN(section->lines[line]));
        }
    }
}

static struct level *change(const struct level *level, struct place place, const char *value,
                            struct game_error *error)
{
    struct buffer text = {0};
    struct document document;
    struct level *changed = NULL;
    write_whole(level, &text);
    if (document_open(&document, "", buffer_text(&text), text.length, error) &&
        document_set(&document, place.kind, place.name, place.key, value, error)) {
        const struct game_source source = {"", document.text.bytes, document.text.length};
        changed = level_parse(level_rules(level), level_id(level), &source, 1, error);
    }
    document_free(&document);
    buffer_free(&text);
    return changed;
}

/* Takes a value and its comma off `*rest`, which is NULL after the last. Quotes keep commas in. */
static struct ini_span take_value(const char **rest)
{
    const char *start = *rest;
    const char *end = start;
    for (bool is_quoted = false; *end != '\0' && (is_quoted || *end != ','); end++) {
        is_quoted ^= *end == '"';
    }
    *rest = *end == '\0' ? NULL : end + 1;
    const struct ini_span value = span_trim((struct ini_span){start, (size_t)(end - start)});
    const bool has_quotes =
        value.length >= 2 && value.text[0] == '"' && value.text[value.length - 1] == '"';
    return has_quotes ? (struct ini_span){value.text + 1, value.length - 2} : value;
}

static bool add_variants(struct sim *sim, const struct level *level, struct place place,
                         const char *values, struct game_error *error)
{
    while (values != NULL) {
        if (sim->variant_count == VALUE_LIMIT) {
            return game_fail(error, flag, "more values than the limit of %d", VALUE_LIMIT);
        }
        struct sim_variant *variant = &sim->variants[sim->variant_count++];
        variant->value = copy_of(take_value(&values));
        variant->level = change(level, place, variant->value, error);
        if (variant->level == NULL) {
            /* The reader's position is one in a text that nobody can open. */
            snprintf(error->file, sizeof error->file, "--vary %s=%s", sim->key, variant->value);
            error->line = 0;
            error->column = 0;
            return false;
        }
    }
    return true;
}

bool sim_vary(struct sim *sim, struct level *level, const char *wish, struct game_error *error)
{
    sim->variants = memory_allocate(VALUE_LIMIT, sizeof *sim->variants);
    if (wish == NULL) {
        sim->variants[sim->variant_count++].level = level_retain(level);
        return true;
    }
    const char *equals = strchr(wish, '=');
    if (equals == NULL) {
        return game_fail(error, flag, "expected [SECTION.]KEY=VALUE,VALUE...");
    }
    struct place place;
    sim->key = copy_of(span_trim((struct ini_span){wish, (size_t)(equals - wish)}));
    return find_place(level, sim->key, &place, error) &&
           add_variants(sim, level, place, equals + 1, error);
}

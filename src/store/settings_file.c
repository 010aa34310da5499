#include "store/settings_file.h"

#include "game/field.h"
#include "game/format/span.h"
#include "game/memory.h"
#include "game/stored.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BINDING_LIMIT = 512 };

static const struct stored_format settings_format = {"settings", 1, false};

#define SETTING_ENTRY(name, flag, value, help, ...) {__VA_ARGS__},

const struct setting_entry setting_table[SETTING_COUNT] = {SETTING_LIST(SETTING_ENTRY)};

int32_t setting_choice_count(enum setting setting)
{
    int32_t count = 1;
    while (setting_table[setting].choices[count] != NULL) {
        count++;
    }
    return count;
}

static bool read_values(const struct ini_section *section, int32_t *values,
                        struct game_error *error)
{
    struct field fields[SETTING_COUNT + 1] = {0};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        fields[i] = (struct field){setting_table[i].key, FIELD_CHOICE, i * sizeof *values,
                                   sizeof *values, .choices = setting_table[i].choices};
    }
    return fields_read(section, fields, values, error);
}

static bool has_unknown_key(struct ini_span line)
{
    struct game_error ignored;
    struct ini_pair pair;
    bool is_unknown = ini_split_pair(line, &pair, &ignored);
    for (size_t i = 0; is_unknown && i < SETTING_COUNT; i++) {
        is_unknown = !span_is(pair.key, setting_table[i].key);
    }
    return is_unknown;
}

static bool read_known_values(const struct ini_section *section, int32_t *values,
                              struct game_error *error)
{
    struct ini_span *lines = memory_allocate(section->line_count, sizeof *lines);
    struct ini_section known = {.lines = lines};
    for (size_t i = 0; i < section->line_count; i++) {
        if (!has_unknown_key(section->lines[i])) {
            lines[known.line_count++] = section->lines[i];
        }
    }
    const bool ok = read_values(&known, values, error);
    free(lines);
    return ok;
}

/* Checks what needs no knowledge of actions. `*total` counts the bindings of the whole file. */
static bool check_bindings(const struct ini_section *section, size_t *total,
                           struct game_error *error)
{
    struct ini_span actions[BINDING_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < section->line_count; i++) {
        const struct ini_span line = section->lines[i];
        struct ini_pair pair;
        if (ini_is_comment(line)) {
            continue;
        }
        if (!ini_split_pair(line, &pair, error)) {
            return false;
        }
        if (++*total > BINDING_LIMIT) {
            return game_fail(error, line.at, "more bindings than the limit of %d", BINDING_LIMIT);
        }
        for (size_t earlier = 0; earlier < count; earlier++) {
            if (span_equal(actions[earlier], pair.key)) {
                char action[GAME_ERROR_ARGUMENT_SIZE];
                snprintf(action, sizeof action, "%.*s", INI_SPAN(actions[earlier]));
                return game_fail(error, line.at,
                                 "the key '%s' is repeated; it first stands on line %d", action,
                                 actions[earlier].at.line);
            }
        }
        actions[count++] = pair.key;
    }
    return true;
}

static bool read_sections(const struct ini *ini, bool is_extra, int32_t *values,
                          struct game_error *error)
{
    size_t bindings = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < ini->section_count; i++) {
        const struct ini_section *section = &ini->sections[i];
        if (strcmp(section->kind, "keys") == 0) {
            ok = check_bindings(section, &bindings, error);
        } else if (section == ini_find(ini, "settings", "")) {
            ok = (is_extra ? read_known_values : read_values)(section, values, error);
        } else if (section != ini_find(ini, "troika", "")) {
            ok = game_fail(error, section->at,
                           "unknown section; settings have [settings], [keys] and [keys GAME]");
        }
    }
    return ok;
}

/* A file written by hand needs no header; one that has a header is held to it. */
static bool check_header(const struct ini_section *section, struct game_error *error)
{
    static const char *const formats[] = {"settings", NULL};
    const struct field fields[] = {
        {"format", FIELD_CHOICE, 0, sizeof(int32_t), .choices = formats},
        {"version", FIELD_NUMBER, 0, sizeof(int32_t), 1, settings_format.version, .required = true},
        {0},
    };
    int32_t ignored = 0;
    return section == NULL || fields_read(section, fields, &ignored, error);
}

struct settings settings_create(const char *file)
{
    struct settings settings = {0};
    struct game_error none;
    struct buffer text = {0};
    stored_begin(&text, &settings_format);
    document_open(&settings.document, file, text.bytes, text.length, &none);
    buffer_free(&text);
    return settings;
}

static bool parse(const struct game_source *source, bool is_extra, struct settings *settings,
                  struct game_error *error)
{
    *settings = (struct settings){0};
    struct stored_header header;
    if (stored_peek(source->bytes, source->size, &header) &&
        header.version > settings_format.version) {
        /* This refuses it as too new, whatever else it holds. */
        return stored_open(&settings_format, source->file, source->bytes, source->size, error) !=
               NULL;
    }
    struct document *document = &settings->document;
    const bool ok = document_open(document, source->file, source->bytes, source->size, error) &&
                    check_header(ini_find(document->ini, "troika", ""), error) &&
                    read_sections(document->ini, is_extra, settings->values, error);
    if (!ok) {
        settings_free(settings);
    }
    return ok;
}

bool settings_parse(const struct game_source *source, struct settings *settings,
                    struct game_error *error)
{
    return parse(source, false, settings, error);
}

bool settings_parse_extra(const struct game_source *source, struct settings *settings,
                          struct game_error *error)
{
    return parse(source, true, settings, error);
}

bool settings_salvage(const struct game_source *source, struct settings *settings)
{
    struct game_error ignored;
    *settings = (struct settings){0};
    if (!document_open(&settings->document, source->file, source->bytes, source->size, &ignored) ||
        !check_header(ini_find(settings->document.ini, "troika", ""), &ignored)) {
        settings_free(settings);
        return false;
    }
    const struct ini_section *section = ini_find(settings->document.ini, "settings", "");
    /* Backwards, so that of a repeated key the first counts: that is the one an edit changes. */
    for (size_t i = section != NULL ? section->line_count : 0; i > 0; i--) {
        const struct ini_section line = {.lines = &section->lines[i - 1], .line_count = 1};
        read_values(&line, settings->values, &ignored);
    }
    return true;
}

void settings_free(struct settings *settings)
{
    document_free(&settings->document);
    *settings = (struct settings){0};
}

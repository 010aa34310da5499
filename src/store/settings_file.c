/* The settings file, which people also write by hand. */
#include "store/store_private.h"

#include "game/memory.h"
#include "game/stored.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { BINDING_LIMIT = 512 };

static const struct stored_format settings_format = {"settings", 1, false};

#define CHOICES(key, setting, ...)                                                                 \
    [setting] = {key, FIELD(FIELD_CHOICE, struct settings, values[setting]),                       \
                 .choices = (const char *const[]){__VA_ARGS__, NULL}}

static const struct field setting_fields[SETTING_COUNT + 1] = {
    CHOICES("language", SETTING_LANGUAGE, "auto", "en", "ru"),
    CHOICES("theme", SETTING_THEME, "dark", "light", "contrast", "colourblind"),
    CHOICES("glyphs", SETTING_GLYPHS, "auto", "unicode", "ascii"),
    CHOICES("animation", SETTING_ANIMATION, "full", "short", "off"),
    CHOICES("mouse", SETTING_MOUSE, "on", "off"),
};

const char *const *settings_choices(enum setting setting)
{
    return setting_fields[setting].choices;
}

struct binding *settings_find_binding(const struct settings *settings, const char *game,
                                      const char *action)
{
    for (size_t i = 0; i < settings->binding_count; i++) {
        struct binding *binding = &settings->bindings[i];
        if (strcmp(binding->game, game) == 0 && strcmp(binding->action, action) == 0) {
            return binding;
        }
    }
    return NULL;
}

struct binding *settings_add_binding(struct settings *settings, const char *game,
                                     const char *action, const char *keys)
{
    settings->bindings = memory_reserve(settings->bindings, &settings->binding_capacity,
                                        settings->binding_count + 1, sizeof *settings->bindings);
    struct binding *binding = &settings->bindings[settings->binding_count++];
    *binding =
        (struct binding){memory_copy_text(game), memory_copy_text(action), memory_copy_text(keys)};
    return binding;
}

void settings_remove_binding(struct settings *settings, struct binding *binding)
{
    free(binding->game);
    free(binding->action);
    free(binding->keys);
    const struct binding *end = &settings->bindings[--settings->binding_count];
    memmove(binding, binding + 1, (size_t)(end - binding) * sizeof *binding);
}

static bool read_binding(struct ini_span line, const char *game, const char *file,
                         struct settings *settings, struct game_error *error)
{
    struct ini_pair pair;
    if (!ini_split_pair(line, &pair, error)) {
        return false;
    }
    if (settings->binding_count == BINDING_LIMIT) {
        return game_fail(error, line.at, "more bindings than the limit of %d", BINDING_LIMIT);
    }
    struct buffer action = {0};
    struct buffer keys = {0};
    for (size_t i = 0; i < pair.key.length; i++) {
        const unsigned char byte = (unsigned char)pair.key.text[i];
        buffer_add_char(&action, (char)(byte < 'A' || byte > 'Z' ? byte : tolower(byte)));
    }
    buffer_add_bytes(&keys, pair.value.text, pair.value.length);
    const struct binding *first = settings_find_binding(settings, game, buffer_text(&action));
    if (first != NULL) {
        game_fail(error, line.at, "the key '%s' is repeated; it first stands on line %d",
                  first->action, first->action_at.line);
    } else {
        struct binding *added =
            settings_add_binding(settings, game, buffer_text(&action), buffer_text(&keys));
        added->action_at = (struct game_position){file, pair.key.at.line, pair.key.at.column};
        added->keys_at = (struct game_position){file, pair.value.at.line, pair.value.at.column};
    }
    buffer_free(&keys);
    buffer_free(&action);
    return first == NULL;
}

static bool read_section(const struct ini_section *section, const char *file,
                         struct settings *settings, struct game_error *error)
{
    if (strcmp(section->kind, "keys") == 0) {
        for (size_t i = 0; i < section->line_count; i++) {
            if (!ini_is_comment(section->lines[i]) &&
                !read_binding(section->lines[i], section->name, file, settings, error)) {
                return false;
            }
        }
        return true;
    }
    const bool is_bare = section->name[0] == '\0';
    if (is_bare && strcmp(section->kind, "settings") == 0) {
        return fields_read(section, setting_fields, settings, error);
    }
    return (is_bare && strcmp(section->kind, "troika") == 0) ||
           game_fail(error, section->at,
                     "unknown section; settings have [settings], [keys] and [keys GAME]");
}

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

/* A file written by hand needs no header; one that has a header is held to it. */
static struct ini *open_file(const struct game_source *source, struct game_error *error)
{
    struct stored_header header;
    struct ini *ini =
        stored_peek(source->bytes, source->size, &header) &&
                header.version > settings_format.version
            ? stored_open(&settings_format, source->file, source->bytes, source->size, error)
            : ini_parse(source->file, source->bytes, source->size, error);
    if (ini != NULL && !check_header(ini_find(ini, "troika", ""), error)) {
        ini_free(ini);
        return NULL;
    }
    return ini;
}

bool settings_parse(const struct game_source *source, struct settings *settings,
                    struct game_error *error)
{
    struct ini *ini = open_file(source, error);
    bool ok = ini != NULL;
    for (size_t i = 0; ok && i < ini->section_count; i++) {
        ok = read_section(&ini->sections[i], source->file, settings, error);
    }
    ini_free(ini);
    if (!ok) {
        settings_free(settings);
    }
    return ok;
}

static void write_bindings(const struct settings *settings, size_t first, struct buffer *out)
{
    const char *game = settings->bindings[first].game;
    for (size_t i = 0; i < first; i++) {
        if (strcmp(settings->bindings[i].game, game) == 0) {
            return;
        }
    }
    ini_write_section(out, "keys", game);
    for (size_t i = first; i < settings->binding_count; i++) {
        if (strcmp(settings->bindings[i].game, game) == 0) {
            ini_write_text(out, settings->bindings[i].action, settings->bindings[i].keys);
        }
    }
}

void settings_write(const struct settings *settings, struct buffer *out)
{
    stored_begin(out, &settings_format);
    ini_write_section(out, "settings", "");
    fields_write(out, setting_fields, settings, NULL);
    for (size_t i = 0; i < settings->binding_count; i++) {
        write_bindings(settings, i, out);
    }
}

void settings_free(struct settings *settings)
{
    while (settings->binding_count > 0) {
        settings_remove_binding(settings, &settings->bindings[settings->binding_count - 1]);
    }
    free(settings->bindings);
    *settings = (struct settings){0};
}

#include "store/settings.h"

#include "game/format/ini_pair.h"
#include "game/memory.h"
#include "store/disk/file.h"
#include "store/disk/lock.h"
#include "store/store_private.h"
#include "text/translate.h"

#include <stdlib.h>
#include <string.h>

/* 1.0 refuses a key that it does not know, so every later setting is saved in the extra file. */
static enum sheet sheet_for(enum setting setting)
{
    return setting > SETTING_MOUSE ? SHEET_EXTRA : SHEET_MAIN;
}

/* False for a file with a mistake. `settings` then has its other lines, or is `{0}`. */
static bool read_file(const char *path, bool is_extra, struct settings *settings,
                      struct game_error *error)
{
    struct buffer bytes = {0};
    const bool is_read = file_read(path, &bytes, error);
    const struct game_source source = file_source(path, &bytes);
    const bool ok =
        is_read && (is_extra ? settings_parse_extra : settings_parse)(&source, settings, error);
    if (is_read && !ok) {
        settings_salvage(&source, settings);
    }
    buffer_free(&bytes);
    return ok;
}

static struct settings_sheet *sheet_of(struct store *store, enum sheet sheet)
{
    static const char *const names[SHEET_COUNT] = {"settings", "settings-extra"};
    struct settings_sheet *own = &store->settings.sheets[sheet];
    if (!own->is_read) {
        const char *path = store_path(store, STORE_CONFIG, names[sheet], ".ini", &own->path);
        settings_free(&own->stored);
        own->is_read = true;
        own->is_extra = sheet == SHEET_EXTRA;
        own->is_unreadable = path != NULL && file_exists(path) &&
                             !read_file(path, own->is_extra, &own->stored, &own->problem);
        if (own->stored.document.ini == NULL) {
            own->stored = settings_create(path);
        }
    }
    return own;
}

const struct settings *settings_stored(struct store *store)
{
    return &sheet_of(store, SHEET_MAIN)->stored;
}

int32_t settings_get(struct store *store, enum setting setting)
{
    if (store->settings.is_overridden[setting]) {
        return store->settings.overrides[setting];
    }
    /* People may also write an extra setting in the main file. */
    const struct setting_entry *entry = &setting_table[setting];
    const struct settings *extra = &sheet_of(store, SHEET_EXTRA)->stored;
    struct ini_span value;
    const bool is_in_extra = sheet_for(setting) == SHEET_EXTRA &&
                             document_get(&extra->document, "settings", "", entry->key, &value);
    return (is_in_extra ? extra : settings_stored(store))->values[setting];
}

void settings_apply_language(struct store *store)
{
    const int32_t chosen = settings_get(store, SETTING_LANGUAGE);
    language_set(chosen == 0 ? language_from_environment() : (enum language)(chosen - 1));
}

bool settings_is_ascii(struct store *store, bool needs_ascii)
{
    const int32_t glyphs = settings_get(store, SETTING_GLYPHS);
    return glyphs == SETTING_GLYPHS_AUTO ? needs_ascii : glyphs == SETTING_GLYPHS_ASCII;
}

/* Removes every line that binds the action, and a section that this leaves empty. */
static void remove_binding(struct document *document, const char *game, const char *action)
{
    struct ini_span keys;
    while (document_get(document, "keys", game, action, &keys)) {
        document_remove(document, "keys", game, action);
        if (ini_find(document->ini, "keys", game)->line_count == 0) {
            document_remove_section(document, "keys", game);
        }
    }
}

/* Walks a copy of the file, because each removal has the document read anew. */
static void remove_bindings(struct document *document)
{
    struct game_error ignored;
    struct buffer action = {0};
    struct ini *before = ini_parse(NULL, document->text.bytes, document->text.length, &ignored);
    for (size_t i = 0; before != NULL && i < before->section_count; i++) {
        const struct ini_section *section = &before->sections[i];
        struct ini_pair pair;
        for (size_t next = 0;
             strcmp(section->kind, "keys") == 0 && ini_next_pair(section, &next, &pair);) {
            buffer_clear(&action);
            buffer_add_bytes(&action, pair.key.text, pair.key.length);
            remove_binding(document, section->name, action.bytes);
        }
    }
    ini_free(before);
    buffer_free(&action);
}

static bool apply(const struct settings_change *change, struct document *document,
                  struct game_error *error)
{
    if (change->value != NULL) {
        return document_set(document, change->kind, change->name, change->key, change->value,
                            error);
    }
    if (change->kind != NULL) {
        remove_binding(document, change->name, change->key);
    } else {
        remove_bindings(document);
    }
    return true;
}

/* Makes a change at once, and keeps it for making in the file. Takes its value over. */
static void record(struct settings_sheet *own, struct settings_change change)
{
    struct game_error reported_on_saving;
    apply(&change, &own->stored.document, &reported_on_saving);
    own->unsaved =
        memory_reserve(own->unsaved, &own->unsaved_capacity, own->unsaved_count + 1, sizeof change);
    own->unsaved[own->unsaved_count++] = change;
    own->is_changed = true;
}

void settings_set(struct store *store, enum setting setting, int32_t value)
{
    const struct setting_entry *entry = &setting_table[setting];
    struct settings_sheet *own = sheet_of(store, sheet_for(setting));
    record(own, (struct settings_change){"settings", "", entry->key,
                                         memory_copy_text(entry->choices[value])});
    own->stored.values[setting] = value;
    store->settings.is_overridden[setting] = false;
}

void settings_override(struct store *store, enum setting setting, int32_t value)
{
    store->settings.is_overridden[setting] = true;
    store->settings.overrides[setting] = value;
}

bool settings_is_overridden(const struct store *store, enum setting setting)
{
    return store->settings.is_overridden[setting];
}

void settings_bind(struct store *store, const char *game, const char *action, const char *keys)
{
    record(sheet_of(store, SHEET_MAIN),
           (struct settings_change){"keys", game, action,
                                    keys != NULL ? memory_copy_text(keys) : NULL});
}

void settings_unbind_all(struct store *store)
{
    record(sheet_of(store, SHEET_MAIN), (struct settings_change){0});
}

static void forget_changes(struct settings_sheet *own)
{
    while (own->unsaved_count > 0) {
        free(own->unsaved[--own->unsaved_count].value);
    }
}

void settings_close(struct store_settings *own)
{
    for (struct settings_sheet *sheet = own->sheets; sheet < own->sheets + SHEET_COUNT; sheet++) {
        forget_changes(sheet);
        free(sheet->unsaved);
        settings_free(&sheet->stored);
        buffer_free(&sheet->path);
    }
}

static bool is_readable(const char *path, bool is_extra)
{
    struct game_error ignored;
    struct settings settings = {0};
    const bool ok = read_file(path, is_extra, &settings, &ignored);
    settings_free(&settings);
    return ok;
}

/* The file is read anew: another copy or an editor may have changed it since the start. */
static bool write_file(const struct settings_sheet *own, struct game_error *error)
{
    const char *path = own->path.bytes;
    struct settings current = {0};
    struct buffer bytes = {0};
    bool ok = true;
    const bool is_good = read_file(path, own->is_extra, &current, error);
    if (current.document.ini != NULL) {
        for (size_t i = 0; ok && i < own->unsaved_count; i++) {
            ok = apply(&own->unsaved[i], &current.document, error);
        }
        document_write(&current.document, &bytes);
    } else {
        ok = !file_exists(path) || file_set_aside(path, NULL, error);
        document_write(&own->stored.document, &bytes);
    }
    ok = ok && file_write(path, &bytes, is_good, error);
    buffer_free(&bytes);
    settings_free(&current);
    return ok;
}

static void save_sheet(struct store *store, struct settings_sheet *own)
{
    if (!own->is_changed) {
        return;
    }
    struct game_error error;
    struct lock lock = {0};
    const bool ok = store_has_folder(store, STORE_CONFIG, &error) &&
                    lock_folder(&lock, store_directory(store, STORE_CONFIG), &error) &&
                    write_file(own, &error);
    lock_release(&lock);
    if (ok) {
        forget_changes(own);
    }
    own->is_changed = false;
    own->is_unreadable = own->is_unreadable && !ok;
    store_report(store, ok, &error);
}

void settings_save(struct store *store)
{
    for (enum sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        save_sheet(store, &store->settings.sheets[sheet]);
    }
}

/* The first that could not be read, or NULL. */
static struct settings_sheet *broken_sheet(struct store *store)
{
    for (enum sheet sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (sheet_of(store, sheet)->is_unreadable) {
            return sheet_of(store, sheet);
        }
    }
    return NULL;
}

const struct game_error *settings_problem(struct store *store)
{
    const struct settings_sheet *own = broken_sheet(store);
    return own != NULL ? &own->problem : NULL;
}

bool settings_has_good_copy(struct store *store)
{
    struct buffer copy = {0};
    const struct settings_sheet *own = broken_sheet(store);
    const bool has_copy =
        own != NULL && is_readable(file_copy_path(own->path.bytes, &copy), own->is_extra);
    buffer_free(&copy);
    return has_copy;
}

void settings_repair(struct store *store)
{
    struct settings_sheet *own = broken_sheet(store);
    if (own == NULL) {
        return;
    }
    struct game_error error;
    struct lock lock = {0};
    struct buffer copy_path = {0};
    struct buffer copy = {0};
    const char *path = own->path.bytes;
    const bool has_copy =
        settings_has_good_copy(store) && file_read(file_copy_path(path, &copy_path), &copy, &error);
    const bool ok = lock_folder(&lock, store_directory(store, STORE_CONFIG), &error) &&
                    file_set_aside(path, has_copy ? &copy : NULL, &error);
    lock_release(&lock);
    buffer_free(&copy);
    buffer_free(&copy_path);
    own->is_read = false;
    store_report(store, ok, &error);
}

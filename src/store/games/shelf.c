#include "store/games/shelf.h"

#include "game/core/session_listener.h"
#include "store/disk/file.h"
#include "store/disk/lock.h"
#include "store/games/journal.h"
#include "store/games/versions.h"
#include "store/store_private.h"

static const char *const suffixes[SHELF_FILE_COUNT] = {".save", ".records", ".inheritance"};

const char *shelf_path(const struct shelf *shelf, enum shelf_file file, struct buffer *path)
{
    return store_path(shelf->store, STORE_STATE, shelf->rules->name, suffixes[file], path);
}

const char *shelf_journal_path(const struct shelf *shelf, struct buffer *path)
{
    return store_path(shelf->store, STORE_STATE, shelf->rules->name, ".save" JOURNAL_SUFFIX, path);
}

void shelf_drop(struct shelf *shelf, enum shelf_file file)
{
    if (file == SHELF_SAVE) {
        session_destroy(shelf->saved);
        shelf->saved = NULL;
        shelf->saved_best = (struct result){.counts = false};
    } else if (file == SHELF_RECORDS) {
        records_free(&shelf->records);
    } else {
        inheritance_free(&shelf->inheritance);
    }
}

static void keep_best(void *context, const struct session *session, const char *line)
{
    (void)line;
    records_keep_best(context, session);
}

/* A record may be in the save alone, if the records could not be written when the game was left. */
static void note_saved_score(struct shelf *shelf)
{
    if (records_was_played(shelf->saved)) {
        records_keep_best(&shelf->saved_best, shelf->saved);
    }
}

/* On an error the saved game has come as far as the journal is good. */
static bool play_journal(struct shelf *shelf, const struct buffer *save, const char *path,
                         struct game_error *error)
{
    struct buffer bytes = {0};
    if (!file_read(path, &bytes, error)) {
        buffer_free(&bytes);
        return error->fault == GAME_FAULT_MISSING;
    }
    const struct game_source journal = file_source(path, &bytes);
    struct journal_reader reader;
    session_listen(shelf->saved, (struct session_listener){keep_best, &shelf->saved_best});
    enum journal_step step = journal_open(&reader, &journal, save, error);
    while (step == JOURNAL_LINE) {
        step = journal_play(&reader, &journal, shelf->saved, error);
    }
    session_listen(shelf->saved, (struct session_listener){0});
    buffer_free(&bytes);
    return step == JOURNAL_END;
}

enum copy { CURRENT, LAST_GOOD };

/* Replaces the path of a file with that of its last good copy, if that is the one wanted. */
static const char *choose_copy(enum copy copy, struct buffer *path)
{
    buffer_add(path, copy == LAST_GOOD ? FILE_COPY_SUFFIX : "");
    return path->bytes;
}

static bool parse_save(struct shelf *shelf, enum copy copy, const char *path,
                       const struct buffer *bytes, struct game_error *error)
{
    const struct game_source source = file_source(path, bytes);
    shelf->saved = session_load(shelf->rules, &source, error);
    if (shelf->saved == NULL) {
        return false;
    }
    note_saved_score(shelf);
    struct buffer journal = {0};
    shelf_journal_path(shelf, &journal);
    const bool ok = play_journal(shelf, bytes, choose_copy(copy, &journal), error);
    buffer_free(&journal);
    return ok;
}

/* Reads into a part that is empty. */
static bool read_copy(struct shelf *shelf, enum shelf_file file, enum copy copy,
                      struct game_error *error)
{
    struct buffer path = {0};
    struct buffer bytes = {0};
    bool ok = shelf_path(shelf, file, &path) != NULL &&
              file_read(choose_copy(copy, &path), &bytes, error);
    const struct game_source source = file_source(path.bytes, &bytes);
    if (file == SHELF_SAVE) {
        ok = ok && parse_save(shelf, copy, path.bytes, &bytes, error);
    } else if (file == SHELF_RECORDS) {
        ok = ok && records_parse(&source, &shelf->records, error);
        versions_identify(shelf);
    } else {
        ok = ok && inheritance_parse(&source, &shelf->inheritance, error);
    }
    buffer_free(&bytes);
    buffer_free(&path);
    return ok;
}

static void take_part(struct shelf *shelf, enum shelf_file file, const struct shelf *from)
{
    shelf_drop(shelf, file);
    if (file == SHELF_SAVE) {
        shelf->saved = from->saved;
        shelf->saved_best = from->saved_best;
    } else if (file == SHELF_RECORDS) {
        shelf->records = from->records;
    } else {
        shelf->inheritance = from->inheritance;
    }
}

bool shelf_read(struct shelf *shelf, enum shelf_file file, struct game_error *error)
{
    struct buffer path = {0};
    shelf->was_read[file] = true;
    if (shelf_path(shelf, file, &path) == NULL) {
        return true;
    }
    struct shelf fresh = {shelf->store, shelf->rules};
    /* Asked again after an error, since the copy that is playing may have just ended its game. */
    const bool ok = !file_exists(path.bytes) || read_copy(&fresh, file, CURRENT, error) ||
                    !file_exists(path.bytes);
    if (ok) {
        take_part(shelf, file, &fresh);
    } else {
        shelf_drop(&fresh, file);
    }
    buffer_free(&path);
    return ok;
}

static void spell(const struct shelf *shelf, enum shelf_file file, struct buffer *text)
{
    if (file == SHELF_SAVE) {
        session_save(shelf->saved, text);
    } else if (file == SHELF_RECORDS) {
        records_write(&shelf->records, text);
    } else {
        inheritance_write(&shelf->inheritance, text);
    }
}

bool shelf_write(const struct shelf *shelf, enum shelf_file file, struct game_error *error)
{
    struct buffer path = {0};
    struct buffer text = {0};
    spell(shelf, file, &text);
    const bool ok = file_write(shelf_path(shelf, file, &path), &text, true, error);
    buffer_free(&text);
    buffer_free(&path);
    return ok;
}

/* For a save whose journal is damaged, that is the game up to the damage. */
static bool spell_good_copy(const struct shelf *shelf, enum shelf_file file, struct buffer *text)
{
    struct game_error ignored;
    struct shelf scratch = {shelf->store, shelf->rules};
    if (file == SHELF_SAVE) {
        read_copy(&scratch, file, CURRENT, &ignored);
    }
    const bool is_good = scratch.saved != NULL || read_copy(&scratch, file, LAST_GOOD, &ignored) ||
                         scratch.saved != NULL;
    if (is_good) {
        spell(&scratch, file, text);
    }
    shelf_drop(&scratch, file);
    return is_good;
}

bool shelf_has_good_copy(const struct shelf *shelf, enum shelf_file file)
{
    struct buffer text = {0};
    const bool is_good = spell_good_copy(shelf, file, &text);
    buffer_free(&text);
    return is_good;
}

static bool set_aside(const struct shelf *shelf, enum shelf_file file, bool restore,
                      struct game_error *error)
{
    struct buffer path = {0};
    struct buffer copy = {0};
    const bool has_copy = restore && spell_good_copy(shelf, file, &copy);
    bool ok = file_set_aside(shelf_path(shelf, file, &path), has_copy ? &copy : NULL, error);
    if (ok && file == SHELF_SAVE && file_exists(shelf_journal_path(shelf, &path))) {
        ok = file_set_aside(path.bytes, NULL, error);
    }
    buffer_free(&copy);
    buffer_free(&path);
    return ok;
}

bool shelf_repair(struct shelf *shelf, enum shelf_file file, bool restore, struct game_error *error)
{
    if (shelf_read(shelf, file, error)) {
        return true;
    }
    /* It is read once more under the lock, since another copy may have just repaired it. */
    struct lock lock = {0};
    const bool ok = lock_folder(&lock, store_directory(shelf->store, STORE_STATE), error) &&
                    (shelf_read(shelf, file, error) ||
                     (set_aside(shelf, file, restore, error) && shelf_read(shelf, file, error)));
    lock_release(&lock);
    return ok;
}

bool shelf_load_records(const struct store *store, const struct game_rules *rules,
                        struct records *records, struct game_error *error)
{
    struct shelf shelf = {store, rules};
    struct buffer journal = {0};
    struct game_error ignored;
    const bool ok = shelf_read(&shelf, SHELF_RECORDS, error);
    /* The record that a game in progress has set may be only in its journal so far. */
    if (ok && shelf_journal_path(&shelf, &journal) != NULL && file_exists(journal.bytes) &&
        shelf_read(&shelf, SHELF_SAVE, &ignored)) {
        records_add(&shelf.records, &shelf.saved_best);
    }
    shelf_drop(&shelf, SHELF_SAVE);
    buffer_free(&journal);
    versions_review(&shelf.records, store, rules, NULL);
    *records = shelf.records;
    return ok;
}

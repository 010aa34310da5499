#include "store/games/shelf.h"

#include "store/disk/file.h"
#include "store/disk/lock.h"
#include "store/store_private.h"

static const char *const suffixes[SHELF_FILE_COUNT] = {".save", ".records", ".inheritance"};

const char *shelf_path(const struct shelf *shelf, enum shelf_file file, struct buffer *path)
{
    return store_path(shelf->store, STORE_STATE, shelf->rules->name, suffixes[file], path);
}

void shelf_drop(struct shelf *shelf, enum shelf_file file)
{
    if (file == SHELF_SAVE) {
        session_destroy(shelf->saved);
        shelf->saved = NULL;
    } else if (file == SHELF_RECORDS) {
        records_free(&shelf->records);
    } else {
        inheritance_free(&shelf->inheritance);
    }
}

static bool parse(struct shelf *shelf, enum shelf_file file, const struct game_source *source,
                  struct game_error *error)
{
    if (file == SHELF_SAVE) {
        shelf->saved = session_load(shelf->rules, source, error);
        return shelf->saved != NULL;
    }
    return file == SHELF_RECORDS ? records_parse(source, &shelf->records, error)
                                 : inheritance_parse(source, &shelf->inheritance, error);
}

/* Reads into a part that is empty. */
static bool read_path(struct shelf *shelf, enum shelf_file file, const char *path,
                      struct game_error *error)
{
    struct buffer bytes = {0};
    bool ok = file_read(path, &bytes, error);
    const struct game_source source = file_source(path, &bytes);
    ok = ok && parse(shelf, file, &source, error);
    buffer_free(&bytes);
    return ok;
}

static void take_part(struct shelf *shelf, enum shelf_file file, const struct shelf *from)
{
    shelf_drop(shelf, file);
    if (file == SHELF_SAVE) {
        shelf->saved = from->saved;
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
    const bool ok = !file_exists(path.bytes) || read_path(&fresh, file, path.bytes, error) ||
                    !file_exists(path.bytes);
    if (ok) {
        take_part(shelf, file, &fresh);
    }
    buffer_free(&path);
    return ok;
}

bool shelf_write(const struct shelf *shelf, enum shelf_file file, struct game_error *error)
{
    struct buffer path = {0};
    struct buffer text = {0};
    if (file == SHELF_RECORDS) {
        records_write(&shelf->records, &text);
    } else {
        inheritance_write(&shelf->inheritance, &text);
    }
    const bool ok =
        shelf_path(shelf, file, &path) == NULL || file_write(path.bytes, &text, true, error);
    buffer_free(&text);
    buffer_free(&path);
    return ok;
}

bool shelf_has_good_copy(const struct shelf *shelf, enum shelf_file file)
{
    struct game_error ignored;
    struct buffer path = {0};
    struct buffer copy = {0};
    struct shelf scratch = {shelf->store, shelf->rules};
    const bool is_good = shelf_path(shelf, file, &path) != NULL &&
                         read_path(&scratch, file, file_copy_path(path.bytes, &copy), &ignored);
    shelf_drop(&scratch, file);
    buffer_free(&copy);
    buffer_free(&path);
    return is_good;
}

bool shelf_repair(struct shelf *shelf, enum shelf_file file, bool restore, struct game_error *error)
{
    if (shelf_read(shelf, file, error)) {
        return true;
    }
    struct lock lock = {0};
    struct buffer path = {0};
    const bool ok = lock_folder(&lock, store_directory(shelf->store, STORE_STATE), error) &&
                    file_set_aside(shelf_path(shelf, file, &path),
                                   restore && shelf_has_good_copy(shelf, file), error) &&
                    shelf_read(shelf, file, error);
    lock_release(&lock);
    buffer_free(&path);
    return ok;
}

bool records_load(const struct store *store, const struct game_rules *rules,
                  struct records *records, struct game_error *error)
{
    struct shelf shelf = {store, rules};
    const bool ok = shelf_read(&shelf, SHELF_RECORDS, error);
    *records = shelf.records;
    return ok;
}

#include "host/data/intake/outbox.h"

#include "game/memory.h"
#include "host/data/boards/results.h"
#include "host/data/db/sql.h"
#include "store/disk/file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".report"

struct letter {
    struct buffer path;
    struct timespec posted;
};

struct letters {
    struct letter *items;
    size_t count;
    size_t capacity;
    int64_t bytes;
};

bool outbox_post(const char *directory, const struct report *report, struct game_error *error)
{
    struct buffer path = {0};
    struct buffer text = {0};
    buffer_format(&path, "%s/outbox/%" PRId64 "-%016" PRIx64 "-%016" PRIx64 SUFFIX, directory,
                  report->player, report->result.run, report->moves_mark);
    report_write(report, &text);
    const bool ok = file_exists(path.bytes) || file_write(path.bytes, &text, false, error);
    buffer_free(&text);
    buffer_free(&path);
    return ok;
}

static int compare_letters(const void *left, const void *right)
{
    const struct timespec *one = &((const struct letter *)left)->posted;
    const struct timespec *other = &((const struct letter *)right)->posted;
    if (one->tv_sec != other->tv_sec) {
        return one->tv_sec < other->tv_sec ? -1 : 1;
    }
    return (one->tv_nsec > other->tv_nsec) - (one->tv_nsec < other->tv_nsec);
}

/* Oldest first, since of two endings of one daily the first counts. */
static struct letters list_letters(const char *directory)
{
    struct letters letters = {0};
    struct buffer folder = {0};
    buffer_format(&folder, "%s/outbox", directory);
    DIR *listing = opendir(folder.bytes);
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        struct stat status;
        if (file_has_suffix(entry->d_name, SUFFIX) &&
            fstatat(dirfd(listing), entry->d_name, &status, 0) == 0) {
            struct letter letter = {.posted = status.st_mtim};
            buffer_format(&letter.path, "%s/%s", folder.bytes, entry->d_name);
            letters.items =
                memory_reserve(letters.items, &letters.capacity, letters.count + 1, sizeof letter);
            letters.items[letters.count++] = letter;
            letters.bytes += status.st_size;
        }
    }
    if (listing != NULL) {
        closedir(listing);
    }
    if (letters.count > 0) {
        qsort(letters.items, letters.count, sizeof *letters.items, compare_letters);
    }
    buffer_free(&folder);
    return letters;
}

static void free_letters(struct letters *letters)
{
    for (size_t i = 0; i < letters->count; i++) {
        buffer_free(&letters->items[i].path);
    }
    free(letters->items);
}

struct backlog outbox_weigh(const char *directory)
{
    struct letters letters = list_letters(directory);
    const struct backlog backlog = {letters.count, letters.bytes};
    free_letters(&letters);
    return backlog;
}

static bool enter(struct db *db, const char *path, const struct buffer *bytes,
                  struct game_error *error)
{
    struct report report;
    if (!report_parse(path, bytes, &report, error)) {
        /* It must not hold up the others. */
        return error->fault == GAME_FAULT_TOO_NEW || file_set_aside(path, NULL, error);
    }
    sql_begin_write(db);
    results_enter(db, &report);
    report_free(&report);
    if (!sql_end(db, true, error)) {
        return false;
    }
    unlink(path);
    return true;
}

bool outbox_deliver(struct db *db, struct game_error *error)
{
    struct letters letters = list_letters(db->directory);
    struct buffer bytes = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < letters.count; i++) {
        const char *path = letters.items[i].path.bytes;
        /* One that is missing has been entered by another process. */
        ok = file_read(path, &bytes, error) ? enter(db, path, &bytes, error)
                                            : error->fault == GAME_FAULT_MISSING;
    }
    buffer_free(&bytes);
    free_letters(&letters);
    return ok;
}

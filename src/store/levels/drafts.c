#include "store/levels/drafts.h"

#include "game/core/fingerprint.h"
#include "game/memory.h"
#include "store/disk/file.h"
#include "store/disk/lock.h"
#include "store/disk/worker.h"
#include "store/store_private.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define HEADER "; troika draft 2 " /* then the basis, a space and the id */
#define SUFFIX ".draft"

enum { BASIS_DIGITS = 16, HEXADECIMAL = 16, ID_OFFSET = sizeof HEADER + BASIS_DIGITS };

struct outcome {
    bool is_known;
    bool is_good;
    struct game_error error;
};

struct drafts {
    struct store *store;
    const struct game_rules *rules;
    bool keeps;
    struct worker *worker;
    atomic_uint_fast64_t newest; /* the serial of the last draft that was posted */
    struct outcome kept;         /* these two are the worker's until it is idle */
    struct outcome saved;
};

struct job {
    struct worker_job head;
    struct drafts *drafts;
    uint64_t serial; /* of a draft; 0 for a level */
    struct buffer path;
    struct buffer bytes; /* empty to remove the file */
    struct buffer expected;
};

static const char *folder_of(const struct store *store, const struct game_rules *rules,
                             struct buffer *path)
{
    return store_path(store, STORE_STATE, "drafts/", rules->name, path);
}

static const char *path_of(const struct store *store, const struct game_rules *rules,
                           const char *id, struct buffer *path)
{
    if (folder_of(store, rules, path) == NULL) {
        return NULL;
    }
    buffer_format(path, "/%016" PRIx64 SUFFIX, fingerprint_text(0, id));
    return path->bytes;
}

struct drafts *drafts_open(struct store *store, const struct game_rules *rules, bool keeps)
{
    struct drafts *drafts = memory_allocate(1, sizeof *drafts);
    drafts->store = store;
    drafts->rules = rules;
    drafts->keeps = keeps;
    drafts->worker = worker_create();
    return drafts;
}

void drafts_close(struct drafts *drafts)
{
    struct game_error ignored;
    drafts_ask(drafts, true, &ignored);
    worker_destroy(drafts->worker);
    free(drafts);
}

/* Where the level starts in a draft's bytes, or NULL when the file is none. */
static const char *read_draft(const char *path, struct buffer *bytes)
{
    struct game_error ignored;
    const bool is_draft = path != NULL && file_read(path, bytes, &ignored) &&
                          strncmp(buffer_text(bytes), HEADER, strlen(HEADER)) == 0;
    const char *end = is_draft ? strchr(bytes->bytes, '\n') : NULL;
    return end != NULL && end - bytes->bytes >= ID_OFFSET ? end + 1 : NULL;
}

void drafts_list(const struct store *store, const struct game_rules *rules, struct buffer *ids)
{
    struct buffer path = {0};
    struct buffer bytes = {0};
    struct dirent **files = NULL;
    const int count =
        folder_of(store, rules, &path) == NULL ? 0 : scandir(path.bytes, &files, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        folder_of(store, rules, &path);
        buffer_format(&path, "/%s", files[i]->d_name);
        const char *text =
            read_draft(file_has_suffix(path.bytes, SUFFIX) ? path.bytes : NULL, &bytes);
        if (text != NULL) {
            const char *id = bytes.bytes + ID_OFFSET;
            buffer_add_bytes(ids, id, (size_t)(text - id));
        }
        free(files[i]);
    }
    free((void *)files);
    buffer_free(&bytes);
    buffer_free(&path);
}

bool drafts_exist(const struct store *store, const struct game_rules *rules, const char *id)
{
    struct buffer path = {0};
    const bool exists = path_of(store, rules, id, &path) != NULL && file_exists(path.bytes);
    buffer_free(&path);
    return exists;
}

bool drafts_read(const struct drafts *drafts, const char *id, uint64_t *basis, struct buffer *text)
{
    struct buffer path = {0};
    struct buffer bytes = {0};
    const char *level =
        read_draft(drafts->keeps ? path_of(drafts->store, drafts->rules, id, &path) : NULL, &bytes);
    if (level != NULL) {
        *basis = strtoull(bytes.bytes + strlen(HEADER), NULL, HEXADECIMAL);
        buffer_add(text, level);
    }
    buffer_free(&bytes);
    buffer_free(&path);
    return level != NULL;
}

static bool has_changed(const struct job *job)
{
    struct game_error ignored;
    struct buffer now = {0};
    const bool differs = file_read(job->path.bytes, &now, &ignored) &&
                         (now.length != job->expected.length ||
                          memcmp(buffer_text(&now), buffer_text(&job->expected), now.length) != 0);
    buffer_free(&now);
    return differs;
}

static bool write_locked(const struct job *job, struct game_error *error)
{
    const bool is_level = job->serial == 0;
    if (!is_level && job->bytes.length == 0 && !file_exists(job->path.bytes)) {
        return true;
    }
    struct lock lock = {0};
    const char *folder = store_directory(job->drafts->store, STORE_STATE);
    bool ok = folder == NULL || lock_folder(&lock, folder, error);
    if (ok && (is_level || job->bytes.length > 0)) {
        ok = file_write(job->path.bytes, &job->bytes, is_level && has_changed(job), error);
    } else if (ok) {
        ok = file_remove(job->path.bytes, error);
    }
    lock_release(&lock);
    return ok;
}

/* There is one level at a time, so a text that has a newer draft behind it is passed over. */
static void run(struct worker_job *head)
{
    struct job *job = (struct job *)head;
    struct drafts *drafts = job->drafts;
    if (job->serial == 0 || job->bytes.length == 0 || job->serial == atomic_load(&drafts->newest)) {
        struct outcome *outcome = job->serial == 0 ? &drafts->saved : &drafts->kept;
        outcome->is_good = write_locked(job, &outcome->error);
        outcome->is_known = true;
    }
    buffer_free(&job->path);
    buffer_free(&job->bytes);
    buffer_free(&job->expected);
}

static struct job *new_job(struct drafts *drafts)
{
    struct job *job = memory_allocate(1, sizeof *job);
    job->head.run = run;
    job->drafts = drafts;
    return job;
}

void drafts_keep(struct drafts *drafts, const char *id, uint64_t basis, const char *text)
{
    struct job *job = new_job(drafts);
    if (!drafts->keeps || path_of(drafts->store, drafts->rules, id, &job->path) == NULL) {
        buffer_free(&job->path);
        free(job);
        return;
    }
    if (text != NULL) {
        buffer_format(&job->bytes, HEADER "%016" PRIx64 " %.*s\n", basis, (int)strcspn(id, "\r\n"),
                      id);
        buffer_add(&job->bytes, text);
    }
    job->serial = atomic_fetch_add(&drafts->newest, 1) + 1;
    worker_post(drafts->worker, &job->head);
}

void drafts_save(struct drafts *drafts, const struct origin *origin, const struct buffer *bytes)
{
    struct job *job = new_job(drafts);
    buffer_add(&job->path, origin->path.bytes);
    buffer_add_bytes(&job->bytes, buffer_text(bytes), bytes->length);
    buffer_add_bytes(&job->expected, buffer_text(&origin->bytes), origin->bytes.length);
    worker_post(drafts->worker, &job->head);
}

enum drafts_news drafts_ask(struct drafts *drafts, bool waits, struct game_error *error)
{
    if (waits) {
        worker_wait(drafts->worker);
    }
    if (!worker_is_idle(drafts->worker)) {
        return DRAFTS_BUSY;
    }
    if (drafts->kept.is_known) {
        store_report(drafts->store, drafts->kept.is_good, &drafts->kept.error);
    }
    const bool has_failed = drafts->saved.is_known && !drafts->saved.is_good;
    if (has_failed) {
        *error = drafts->saved.error;
    }
    drafts->kept.is_known = false;
    drafts->saved.is_known = false;
    return has_failed ? DRAFTS_NOT_SAVED : DRAFTS_WRITTEN;
}

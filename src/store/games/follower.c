#include "store/games/follower.h"

#include "game/memory.h"
#include "store/disk/file.h"
#include "store/disk/system_error.h"
#include "store/games/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file that is kept open, so that it can be read to its end after it has lost its name. */
struct held_file {
    struct buffer path;
    int descriptor; /* -1 when closed */
    struct buffer bytes;
};

struct follower {
    const struct game_rules *rules;
    struct held_file save;
    struct held_file journal; /* open only once it is known to follow that save */
    struct journal_reader reader;
    struct session *session;
};

static void let_go(struct held_file *file)
{
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    file->descriptor = -1;
    buffer_free(&file->bytes);
}

/* Reads what is new in a file, opening it first if need be. A missing one stays closed. */
static bool read_on(struct held_file *file, struct game_error *error)
{
    if (file->descriptor < 0) {
        file->descriptor = open(file->path.bytes, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    }
    if (file->descriptor < 0) {
        return errno == ENOENT || system_fail(error, file->path.bytes);
    }
    return file_read_on(file->descriptor, file->path.bytes, &file->bytes, error);
}

static bool is_replaced(const struct held_file *file)
{
    struct stat named;
    struct stat held;
    return stat(file->path.bytes, &named) == 0 &&
           (fstat(file->descriptor, &held) != 0 || held.st_ino != named.st_ino);
}

struct follower *follower_open(const struct game_rules *rules, const char *save_path)
{
    struct follower *follower = memory_allocate(1, sizeof *follower);
    *follower = (struct follower){rules, .save.descriptor = -1, .journal.descriptor = -1};
    buffer_add(&follower->save.path, save_path);
    buffer_format(&follower->journal.path, "%s" JOURNAL_SUFFIX, save_path);
    return follower;
}

void follower_close(struct follower *follower)
{
    let_go(&follower->save);
    let_go(&follower->journal);
    buffer_free(&follower->save.path);
    buffer_free(&follower->journal.path);
    session_destroy(follower->session);
    free(follower);
}

static enum journal_step play_line(struct follower *follower, struct game_error *error)
{
    struct held_file *journal = &follower->journal;
    const bool was_open = journal->descriptor >= 0;
    if (follower->save.descriptor < 0) {
        return JOURNAL_END;
    }
    if (!read_on(journal, error)) {
        return JOURNAL_UNREADABLE;
    }
    const struct game_source source = file_source(journal->path.bytes, &journal->bytes);
    const enum journal_step opening =
        was_open ? JOURNAL_LINE
                 : journal_open(&follower->reader, &source, &follower->save.bytes, error);
    if (opening != JOURNAL_LINE) {
        let_go(journal);
        return opening;
    }
    return journal_play(&follower->reader, &source, follower->session, error);
}

/* Most new saves only sum up the journal before them. */
static bool holds_nothing_new(const struct follower *follower)
{
    struct buffer own = {0};
    if (follower->session != NULL) {
        session_save(follower->session, &own);
    }
    const bool is_same =
        own.length > 0 && strcmp(own.bytes, buffer_text(&follower->save.bytes)) == 0;
    buffer_free(&own);
    return is_same;
}

static enum follower_news join(struct follower *follower, struct game_error *error)
{
    const struct game_source source = file_source(follower->save.path.bytes, &follower->save.bytes);
    struct session *session = session_load(follower->rules, &source, error);
    if (session == NULL) {
        let_go(&follower->save);
        return FOLLOWER_FAILED;
    }
    session_destroy(follower->session);
    follower->session = session;
    enum journal_step step = JOURNAL_LINE;
    while (step == JOURNAL_LINE) {
        step = play_line(follower, error);
    }
    return step == JOURNAL_END ? FOLLOWER_JOINED : FOLLOWER_FAILED;
}

enum follower_news follower_next(struct follower *follower, struct game_error *error)
{
    /* Asked first: a journal is complete by the time that its save is replaced. */
    const bool is_outdated = is_replaced(&follower->save);
    const enum journal_step step = play_line(follower, error);
    if (step != JOURNAL_END) {
        return step == JOURNAL_LINE ? FOLLOWER_MOVED : FOLLOWER_FAILED;
    }
    if (!is_outdated) {
        return FOLLOWER_WAITING;
    }
    let_go(&follower->journal);
    let_go(&follower->save);
    if (!read_on(&follower->save, error)) {
        let_go(&follower->save);
        return FOLLOWER_FAILED;
    }
    if (follower->save.descriptor < 0 || holds_nothing_new(follower)) {
        return follower_next(follower, error);
    }
    return join(follower, error);
}

struct session *follower_session(const struct follower *follower)
{
    return follower->session;
}

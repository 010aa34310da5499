#include "frozen/corpus.h"

#include "game/memory.h"
#include "store/disk/file.h"
#include "support/play.h"
#include "support/sandbox.h"
#include "support/shipped.h"
#include "support/test.h"

#include <string.h>

static void unpack_once(void)
{
    static bool is_unpacked;
    if (!is_unpacked) {
        sandbox_renew();
        assert_non_null(sandbox_run("cd tests/frozen && for archive in */corpus.tar.xz; do "
                                    "to=$SANDBOX/${archive%%/*} && mkdir \"$to\" && tar -xJf "
                                    "$archive -C \"$to\" || exit; done"));
    }
    is_unpacked = true;
}

static void visit_path(const char *path, void (*visit)(const struct corpus_file *file))
{
    const char *base = file_name(path);
    const struct game_rules *const *rules = shipped_games;
    while (strncmp(base, (*rules)->name, strlen((*rules)->name)) != 0) {
        rules++;
    }
    struct buffer name = {0};
    struct buffer text = {0};
    struct vocabulary names = {.learns = false};
    const size_t release_length =
        strlen(sandbox_path()) + 1 + strcspn(path + strlen(sandbox_path()) + 1, "/");
    buffer_format(&name, "%.*s/names", (int)release_length, path);
    play_read_file(name.bytes, &names.words);
    buffer_clear(&name);
    buffer_add_bytes(&name, path, (size_t)(strchr(base, '.') - path));
    play_read_file(path, &text);
    visit(&(struct corpus_file){*rules, name.bytes, file_source(path, &text), &names});
    buffer_free(&names.words);
    buffer_free(&text);
    buffer_free(&name);
}

void corpus_visit(const char *pattern, size_t fewest, void (*visit)(const struct corpus_file *file))
{
    unpack_once();
    struct buffer whole = {0};
    glob_t found = {0};
    buffer_format(&whole, "%s/*/%s", sandbox_path(), pattern);
    glob(whole.bytes, 0, NULL, &found);
    assert_in_range(found.gl_pathc, fewest, SIZE_MAX);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        visit_path(found.gl_pathv[i], visit);
    }
    globfree(&found);
    buffer_free(&whole);
}

struct game_source corpus_read(const struct corpus_file *file, const char *suffix,
                               struct buffer *text)
{
    struct buffer path = {0};
    buffer_format(&path, "%s%s", file->name, suffix);
    buffer_clear(text);
    play_read_file(path.bytes, text);
    buffer_free(&path);
    return file_source(file->name, text);
}

struct session *corpus_load(const struct game_rules *rules, struct game_source save)
{
    struct game_error error;
    struct session *session = session_load(rules, &save, &error);
    if (session == NULL) {
        fail_msg("%s:%d: %s", error.file, error.line, error.cause);
    }
    return session;
}

bool corpus_predates(const struct corpus_file *file, const char *level_id)
{
    static const struct {
        const char *folder; /* or the start of its name */
        const char *level_id;
    } changed[] = {{"/1.0", "descent"}, {"/1.1.0/", "adventure"}, {"/1.1.0/", "descent"}};
    for (size_t i = 0; i < COUNT_OF(changed); i++) {
        if (strstr(file->name, changed[i].folder) != NULL &&
            strcmp(level_id, changed[i].level_id) == 0) {
            return true;
        }
    }
    return false;
}

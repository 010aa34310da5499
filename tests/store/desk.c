#include "store/desk.h"

#include "store/disk/file.h"
#include "store/levels/levels.h"
#include "support/play.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum { KEPT_PATHS = 8, PATH_SIZE = 512 };

const char *desk_path(const char *name)
{
    static char paths[KEPT_PATHS][PATH_SIZE];
    static size_t next;
    char *path = paths[next++ % KEPT_PATHS];
    snprintf(path, PATH_SIZE, "%s/%s", sandbox_path(), name);
    return path;
}

void desk_put_bytes(const char *name, const void *bytes, size_t size)
{
    struct game_error error;
    assert_true(file_make_parents(desk_path(name), &error));
    FILE *file = fopen(desk_path(name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void desk_put(const char *name, const char *text)
{
    desk_put_bytes(name, text, strlen(text));
}

const char *desk_get(const char *name)
{
    static struct buffer text;
    buffer_clear(&text);
    play_read_file(desk_path(name), &text);
    return buffer_text(&text);
}

void desk_edit(const char *name, const char *old, const char *new)
{
    const char *text = desk_get(name);
    assert_contains(text, old);
    const char *found = strstr(text, old);
    struct buffer changed = {0};
    buffer_format(&changed, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    desk_put(name, changed.bytes);
    buffer_free(&changed);
}

size_t desk_count(const char *pattern)
{
    glob_t found = {0};
    glob(desk_path(pattern), 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

void desk_remove(const char *pattern)
{
    glob_t found = {0};
    glob(desk_path(pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        assert_int_equal(remove(found.gl_pathv[i]), 0);
    }
    globfree(&found);
}

const char *desk_only(const char *pattern)
{
    glob_t found = {0};
    glob(desk_path(pattern), 0, NULL, &found);
    assert_int_equal(found.gl_pathc, 1);
    const char *path = desk_path(found.gl_pathv[0] + strlen(sandbox_path()) + 1);
    globfree(&found);
    return path;
}

struct desk desk_open(void)
{
    struct store *store = store_open(sandbox_path());
    struct desk desk = {store, slot_open(store, &toy_rules)};
    assert_true(slot_claim(desk.slot));
    return desk;
}

void desk_close(struct desk *desk)
{
    slot_close(desk->slot);
    store_close(desk->store);
}

void desk_begin(const struct desk *desk, const char *level, uint32_t seed, int32_t daily)
{
    struct game_error error;
    struct level *parsed = levels_from_text(&toy_rules, "pig", level, &error);
    assert_non_null(parsed);
    slot_begin(desk->slot, parsed, seed, daily);
    level_release(parsed);
}

bool desk_is_warned(struct store *store)
{
    struct buffer text = {0};
    const bool is_warned = store_take_warning(store, &text);
    buffer_free(&text);
    return is_warned;
}

bool desk_step(struct session *session)
{
    return session_apply_line(session, "bank") == NULL ||
           session_apply_line(session, "roll") == NULL;
}

int64_t desk_finish(const struct desk *desk)
{
    while (desk_step(slot_session(desk->slot))) {
    }
    slot_flush(desk->slot);
    return session_status(slot_session(desk->slot)).score;
}

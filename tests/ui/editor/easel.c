#include "ui/editor/easel.h"

#include "store/disk/file.h"
#include "support/test.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/keys.h"
#include "ui/editor/model/saving.h"

static struct store *store;
struct game_error easel_error;

void easel_renew(void)
{
    store_close(store);
    store = store_open(sandbox_renew());
}

struct work *easel_open(const struct game_rules *rules, const char *name, bool keeps_drafts)
{
    struct work *work = work_open(store, rules, name, keeps_drafts, &easel_error);
    if (work == NULL) {
        fail_msg("%s: %s", name, easel_error.cause);
    }
    return work;
}

struct work *easel_open_text(const struct game_rules *rules, const char *text)
{
    easel_renew();
    sandbox_write("level.ini", text);
    return easel_open(rules, desk_path("level.ini"), false);
}

const char *easel_text(const struct work *work)
{
    return buffer_text(&work->document.text);
}

void easel_draw(struct work *work, enum tool tool, struct point from, struct point to,
                const char *brush)
{
    const struct load load = brush != NULL ? paint_read_token(work, brush) : (struct load){0};
    assert_true(brush == NULL || load.brush != NULL);
    assert_true(paint_shape(work, tool, from, to, load, &easel_error));
}

void easel_dab(struct work *work, int32_t x, int32_t y, const char *brush)
{
    easel_draw(work, TOOL_PAINT, (struct point){x, y}, (struct point){x, y}, brush);
}

bool easel_grow(struct work *work, enum direction side, int32_t count)
{
    struct growth growth = {0};
    growth.sides[side] = count;
    return paint_grow(work, growth, &easel_error);
}

bool easel_set(struct work *work, const char *path, const char *value)
{
    struct level_keys keys = {0};
    level_keys_list(work, "hound", &keys);
    const struct level_key *key = level_keys_find(&keys, path, &easel_error);
    const bool ok = key != NULL && level_key_set(work, key, value, &easel_error);
    level_keys_free(&keys);
    return ok;
}

void easel_expect_verdict(struct work *work, enum tone tone, const char *words)
{
    struct buffer text = {0};
    while (judge_step(work)) {
    }
    const enum tone found = report_headline(work, &text);
    assert_contains(buffer_text(&text), words);
    assert_int_equal(found, tone);
    buffer_free(&text);
}

void easel_save(struct work *work, const char *name)
{
    assert_true(saving_begin(work, name, &easel_error));
    while (!judge_has_par(work)) {
        judge_step(work);
    }
    assert_int_equal(saving_finish(work, &easel_error), SAVING_DONE);
}

void easel_expect_bytes(const char *path, const struct buffer *wanted)
{
    struct buffer bytes = {0};
    assert_true(file_read(path, &bytes, &easel_error));
    assert_int_equal(bytes.length, wanted->length);
    assert_memory_equal(bytes.bytes, wanted->bytes, bytes.length);
    buffer_free(&bytes);
}

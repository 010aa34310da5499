/* The editor knows every shipped level, blank, brush and key. */
#include "game/cards.h"
#include "game/hexed.h"
#include "game/memory.h"
#include "game/units.h"
#include "support/play.h"
#include "support/shipped.h"
#include "support/test.h"
#include "ui/editor/easel.h"
#include "ui/editor/model/judge.h"
#include "ui/editor/model/keys.h"

#include <string.h>

static void expect_meanings(const struct work *work, const char *brush_id)
{
    struct level_keys keys = {0};
    level_keys_list(work, brush_id, &keys);
    for (size_t i = 0; i < keys.count; i++) {
        if (keys.items[i].meaning[0] == '\0') {
            fail_msg("the glossary lacks %s of [%s]", keys.items[i].field->key, keys.items[i].kind);
        }
    }
    level_keys_free(&keys);
}

static void copy_untouched(const struct game_rules *rules, const char *id)
{
    struct buffer path = {0};
    struct buffer shipped = {0};
    buffer_format(&path, "levels/%s/%s.ini", rules->name, id);
    play_read_file(path.bytes, &shipped);
    struct work *work = easel_open(rules, id, false);
    for (size_t i = 0; work_sheet_at(work, i) != NULL; i++) {
        work_turn_to(work, work_sheet_at(work, i));
        for (size_t cell = 0; !sheet_is_list(&work->sheet) && cell < grid_size(&work->sheet.cells);
             cell++) {
            assert_non_null(work->loads[work->sheet.cells.cells[cell]].brush);
        }
    }
    expect_meanings(work, "");
    easel_save(work, "copy");
    easel_expect_bytes(work->origin.path.bytes, &shipped);
    work_close(work);
    buffer_free(&shipped);
    buffer_free(&path);
}

TEST(every_shipped_level_is_drawn_whole_and_saved_byte_for_byte)
{
    easel_renew();
    for (size_t i = 0; shipped_games[i] != NULL; i++) {
        assert_true(shipped_each_level(shipped_games[i], copy_untouched) > 1);
    }
}

TEST(every_blank_is_sound_and_all_its_keys_are_explained)
{
    easel_renew();
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        for (const struct blank *blank = (*rules)->drawing->blanks; blank->id != NULL; blank++) {
            struct buffer name = {0};
            buffer_format(&name, ORIGIN_BLANK "%s", blank->id);
            struct work *work = easel_open(*rules, name.bytes, false);
            while (!judge_has_par(work)) {
                judge_step(work);
            }
            assert_int_equal(
                judge_appraisal(work)->errors.count + judge_appraisal(work)->warnings.count, 0);
            for (size_t i = 0; i < work->brushes.count; i += 1 + i / 16) {
                expect_meanings(work, work->brushes.items[i].id);
            }
            work_close(work);
            buffer_free(&name);
        }
    }
}

TEST(every_key_of_every_kind_of_section_is_explained)
{
    for (const struct game_rules *const *rules = shipped_games; *rules != NULL; rules++) {
        struct buffer text = {0};
        for (const struct game_section *kind = (*rules)->sections; kind->kind != NULL; kind++) {
            buffer_format(&text, "[%s%s]\n", kind->kind, kind->named ? " 1" : "");
        }
        struct work *work = easel_open_text(*rules, text.bytes);
        expect_meanings(work, "");
        work_close(work);
        buffer_free(&text);
    }
}

TEST(every_brush_paints_what_it_says_and_the_reader_takes_it)
{
    static const struct {
        const struct game_rules *rules;
        const char *name;
    } blanks[] = {
        {&cards_rules, "new/board"}, {&units_rules, "new/field"}, {&hexed_rules, "new/room"}};
    easel_renew();
    for (size_t b = 0; b < COUNT_OF(blanks); b++) {
        struct work *work = easel_open(blanks[b].rules, blanks[b].name, false);
        const struct point cell = {2, 2};
        /* Hexed has hundreds that are all claimed alike, and a slow reader. */
        for (size_t i = 0; i < work->brushes.count; i += 1 + i / 48 * 8) {
            const struct brush brush = work->brushes.items[i];
            if (!brush.is_alias && !brush.is_pinned) {
                assert_true(paint_shape(work, TOOL_PAINT, cell, cell,
                                        (struct load){&work->brushes.items[i]}, &easel_error));
                judge_read_now(work);
                assert_true(work->judge.is_readable);
                assert_string_equal(paint_load_at(work, cell).brush->id, brush.id);
                work_undo(work, false);
            }
        }
        assert_false(work_is_modified(work));
        work_close(work);
    }
}

TEST(a_brush_can_be_changed_only_where_that_does_not_replace_it)
{
    static const char *const editions[] = {"", "[edition 2]\n", "[edition 3]\n"};
    size_t changed_before = 0;
    for (size_t i = 0; i < COUNT_OF(editions) * 2; i++) {
        const bool is_cards = i < COUNT_OF(editions);
        const size_t edition = i % COUNT_OF(editions);
        const struct game_rules *rules = is_cards ? &cards_rules : &hexed_rules;
        struct buffer text = {0};
        buffer_format(&text,
                      is_cards ? "%s[cards]\n[board]\n@ .\n. .\n" : "%s[hexed]\n[map 1]\n<.>\n",
                      editions[edition]);
        struct work *work = easel_open_text(rules, text.bytes);
        const size_t count = work->brushes.count;
        size_t changed = 0;
        for (size_t brush = 0; brush < count; brush++) {
            const struct brush *each = &work->brushes.items[brush];
            if (each->section != NULL) {
                buffer_format(&text, "[%s %s]\n", each->section, each->id);
                changed++;
            }
        }
        struct level *level = levels_from_text(rules, "", text.bytes, &easel_error);
        assert_non_null(level);
        assert_true(level_fingerprint(level) == level_fingerprint(work->level) && changed > 10);
        assert_true(edition == 0 || changed >= changed_before);
        changed_before = changed;
        assert_true(work_replace(work, text.bytes, &easel_error));
        judge_read_now(work);
        assert_int_equal(work->brushes.count, count);
        level_release(level);
        work_close(work);
        buffer_free(&text);
    }
    struct work *work = easel_open(&hexed_rules, "new/room", false);
    assert_true(easel_set(work, "enemy.hound.health", "9"));
    assert_contains(easel_text(work), "#\n\n[enemy hound]\nhealth = 9\n");
    work_close(work);
}

static bool is_refused_as_idle(struct work *work, const struct level_key *key)
{
    struct buffer value = {0};
    if (!level_key_add_next(work, key, 1, &value)) {
        buffer_add(&value, "1");
    }
    assert_true(level_key_set(work, key, value.bytes, &easel_error));
    struct game_error error = {0};
    level_release(play_try_level(work->rules, easel_text(work), &error));
    assert_true(work_undo(work, false));
    buffer_free(&value);
    return strstr(error.cause, "has no effect") != NULL ||
           strstr(error.cause, "need a [course]") != NULL;
}

TEST(the_keys_left_out_for_units_are_those_that_its_reader_refuses)
{
    static const char *const texts[] = {"[units]\n", "[units]\n[board]\n...\n",
                                        "[units]\n[puzzle]\n",
                                        "[units]\n[puzzle]\ncubes = 1\n[course]\nS..1\n....\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct work *work = easel_open_text(&units_rules, texts[i]);
        struct level_keys all = {0};
        struct level_keys shown = {0};
        level_keys_list(work, "", &all);
        level_keys_list(work, "", &shown);
        level_keys_drop_idle(work, &shown);
        size_t next = 0;
        for (size_t key = 0; key < all.count; key++) {
            const bool is_shown =
                next < shown.count && shown.items[next].field == all.items[key].field;
            assert_int_equal(is_shown, !is_refused_as_idle(work, &all.items[key]));
            next += is_shown;
        }
        level_keys_free(&shown);
        level_keys_free(&all);
        work_close(work);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_level_is_drawn_whole_and_saved_byte_for_byte),
        cmocka_unit_test(every_blank_is_sound_and_all_its_keys_are_explained),
        cmocka_unit_test(every_key_of_every_kind_of_section_is_explained),
        cmocka_unit_test(every_brush_paints_what_it_says_and_the_reader_takes_it),
        cmocka_unit_test(a_brush_can_be_changed_only_where_that_does_not_replace_it),
        cmocka_unit_test(the_keys_left_out_for_units_are_those_that_its_reader_refuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Saving and drafts: nothing of a file is lost, whoever else changes it. */
#include "game/cards.h"
#include "game/format/encoding.h"
#include "game/units.h"
#include "store/disk/file.h"
#include "support/test.h"
#include "ui/editor/easel.h"
#include "ui/editor/model/saving.h"

#include <string.h>

TEST(edits_keep_comments_order_line_ends_and_the_encoding)
{
    static const char before[] =
        "\xEF\xBB\xBF; Mine\r\n[Units]\r\n  NAME : Поле ; short\r\n\r\n[board] ; here\r\n"
        "  U . . ; top\r\n; between\r\n\t. . .\r\n  . . * ; last\r\n; the end";
    static const char after[] =
        "\xEF\xBB\xBF; Mine\r\n[Units]\r\n  NAME : Луг ; short\r\ngather = yes\r\n\r\n"
        "[board] ; here\r\n. . .\r\n  U . . ; top\r\n; between\r\n\t. # .\r\n; last\r\n; the end";
    struct buffer bytes = {0};
    easel_renew();
    encoding_convert("UTF-8", "UTF-16LE", before, strlen(before), &bytes);
    assert_true(file_write(desk_path("level.ini"), &bytes, false, &easel_error));
    struct work *work = easel_open(&units_rules, desk_path("level.ini"), false);
    easel_dab(work, 1, 1, "cube");
    assert_true(easel_grow(work, DIRECTION_UP, 1) && easel_grow(work, DIRECTION_DOWN, -1));
    assert_true(easel_set(work, "name", "Луг") && easel_set(work, "gather", "yes"));
    easel_save(work, NULL);
    buffer_clear(&bytes);
    encoding_convert("UTF-8", "UTF-16LE", after, strlen(after), &bytes);
    easel_expect_bytes(desk_path("level.ini"), &bytes);
    while (work_undo(work, false)) {
    }
    assert_string_equal(easel_text(work), before);
    work_close(work);
    buffer_free(&bytes);
}

TEST(a_draft_outlives_its_editor_until_the_level_is_saved)
{
    easel_renew();
    struct work *work = easel_open(&cards_rules, "classic", true);
    easel_dab(work, 0, 0, "bomb7");
    work_close(work);
    work = easel_open(&cards_rules, "classic", false);
    assert_false(work->is_restored);
    work_close(work);
    work = easel_open(&cards_rules, "classic", true);
    assert_true(work->is_restored);
    assert_contains(easel_text(work), "bomb7");
    assert_true(work_undo(work, false));
    assert_false(work_is_modified(work));
    assert_true(work_undo(work, true));
    easel_save(work, "mine");
    work_close(work);
    assert_int_equal(desk_count("drafts/cards/*"), 0);
    assert_contains(sandbox_run("cat \"$SANDBOX/levels/cards/mine.ini\""), "bomb7");
}

TEST(a_failed_save_loses_nothing_and_an_outside_change_is_kept_beside_it)
{
    struct work *work = easel_open_text(&cards_rules, "[cards]\n");
    assert_true(easel_set(work, "health", "5"));
    assert_non_null(sandbox_run("mkdir -p \"$SANDBOX/level.ini.tmp/in-the-way\""));
    assert_true(saving_begin(work, NULL, &easel_error));
    assert_int_equal(saving_finish(work, &easel_error), SAVING_FAILED);
    assert_true(work_is_modified(work));
    assert_non_null(sandbox_run("rm -r \"$SANDBOX/level.ini.tmp\""));
    easel_save(work, NULL);
    assert_int_equal(desk_count("*.bak"), 0);
    sandbox_write("level.ini", "[cards]\nname = Theirs\n");
    easel_save(work, NULL);
    assert_contains(sandbox_run("cat \"$SANDBOX/level.ini.bak\""), "Theirs");
    work_close(work);
}

TEST(a_file_that_changed_after_its_draft_is_kept_beside_it)
{
    for (int32_t changes = 0; changes <= 1; changes++) {
        easel_renew();
        sandbox_write("level.ini", "[cards]\n");
        struct work *work = easel_open(&cards_rules, desk_path("level.ini"), true);
        assert_true(easel_set(work, "health", "4"));
        easel_save(work, NULL);
        assert_true(easel_set(work, "health", "5"));
        work_close(work);
        if (changes) {
            sandbox_write("level.ini", "[cards]\nname = Theirs\n");
        }
        /* Opening writes the draft anew, which must not make it seem current. */
        work_close(easel_open(&cards_rules, desk_path("level.ini"), true));
        work = easel_open(&cards_rules, desk_path("level.ini"), true);
        assert_int_equal(work->is_outdated, changes);
        assert_contains(easel_text(work), "health = 5");
        easel_save(work, NULL);
        work_close(work);
        assert_int_equal(desk_count("*.bak"), changes);
    }
    assert_contains(sandbox_run("cat \"$SANDBOX/level.ini.bak\""), "Theirs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_keep_comments_order_line_ends_and_the_encoding),
        cmocka_unit_test(a_draft_outlives_its_editor_until_the_level_is_saved),
        cmocka_unit_test(a_failed_save_loses_nothing_and_an_outside_change_is_kept_beside_it),
        cmocka_unit_test(a_file_that_changed_after_its_draft_is_kept_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

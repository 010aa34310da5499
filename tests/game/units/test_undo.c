/* Edits of any size can be taken back, also from a save. */
#include "game/units/model.h"
#include "game/units/play/history.h"
#include "support/play.h"
#include "support/test.h"

static const struct grid *field_of(const struct session *session)
{
    return units_field(session_state(session));
}

static int32_t marks_of(const struct session *session)
{
    return units_summarize(session_state(session)).marks;
}

static void expect_undo_to(struct session *session, const struct grid *field)
{
    assert_null(session_undo(session));
    assert_memory_equal(field_of(session)->cells, field->cells, grid_size(field));
}

TEST(a_clearing_of_any_size_is_one_undo)
{
    static const char *const levels[] = {
        "[units]\nterrain = maze\nside = 400\nmarks = 900",
        "[units]\nterrain = cave\nwidth = 131\nheight = 203\nmarks = 2000",
        "[units]\nterrain = maze\nside = 2048\nunits = 0",
    };
    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++) {
        struct session *session = play_start(&units_rules, levels[i], 1);
        struct grid dealt = grid_copy(field_of(session));
        play(session, "mark 0 0");
        struct grid edited = grid_copy(field_of(session));
        const struct units_summary before = units_summarize(session_state(session));
        play(session, "clear");
        assert_int_equal(units_summarize(session_state(session)).cubes + marks_of(session), 0);

        struct session *reloaded = play_reload(session);
        expect_undo_to(reloaded, &edited);
        const struct game_events *events = session_events(reloaded);
        size_t undone = 0;
        while (events->items[undone].type != UNITS_EVENT_UNDONE) {
            undone++;
        }
        assert_int_equal(events->items[undone].amount, before.cubes + before.marks);
        assert_int_equal(units_summarize(session_state(reloaded)).cubes, before.cubes);
        expect_undo_to(reloaded, &dealt);
        play_refused(reloaded, "undo", "nothing_to_undo");
        grid_free(&dealt);
        grid_free(&edited);
        session_destroy(reloaded);
        session_destroy(session);
    }
}

TEST(a_stroke_longer_than_the_history_is_one_undo_and_costs_no_earlier_edit)
{
    enum { SIDE = 450 };
    struct session *session = play_start(&units_rules, "[units]\nside = 450\nunits = 1", 1);
    play(session, "cube 7 7");
    struct grid before = grid_copy(field_of(session));
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        assert_null(model_apply(session, i == 0 ? UNITS_VERB_MARK : UNITS_VERB_PAINT,
                                (struct point){i / SIDE, i % SIDE}));
    }
    assert_true(marks_of(session) > HISTORY_LIMIT);
    struct session *reloaded = play_reload(session);
    expect_undo_to(reloaded, &before);
    play(reloaded, "undo");
    assert_int_equal(units_summarize(session_state(reloaded)).cubes, 0);
    grid_free(&before);
    session_destroy(reloaded);
    session_destroy(session);
}

TEST(a_full_history_forgets_only_its_oldest_strokes_and_forgets_them_whole)
{
    enum { STROKE = 100, PAINTED = HISTORY_LIMIT - STROKE };
    struct session *session = play_start(&units_rules, "[units]\nside = 400\nunits = 1", 1);
    for (size_t i = 0; i < PAINTED; i++) {
        assert_null(model_apply(session, i % STROKE == 0 ? UNITS_VERB_MARK : UNITS_VERB_PAINT,
                                grid_point(field_of(session), i)));
    }
    struct grid painted = grid_copy(field_of(session));
    play(session, "clear");
    expect_undo_to(session, &painted);
    while (session_undo(session) == NULL) {
    }
    assert_in_range(marks_of(session), STROKE, PAINTED / 7);
    assert_int_equal(marks_of(session) % STROKE, 0);
    grid_free(&painted);
    session_destroy(session);
}

TEST(a_folded_entry_that_cannot_be_undone_is_refused)
{
    static const char *const entries[] = {
        "place 2 1 0 0 00000000000000c0", /* the second cell has no cube */
        "place 2 1 0 0 0000000000000140", /* or is off the field */
        "add 2 1 1 0 0000000000000040",
    };
    struct session *session = model_board("U..*\n*...");
    play(session, "cube 2 1");
    for (size_t i = 0; i < sizeof entries / sizeof entries[0]; i++) {
        model_refuses_save(session, "place 2 1 0 0 0000000000000000", entries[i]);
    }
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clearing_of_any_size_is_one_undo),
        cmocka_unit_test(a_stroke_longer_than_the_history_is_one_undo_and_costs_no_earlier_edit),
        cmocka_unit_test(a_full_history_forgets_only_its_oldest_strokes_and_forgets_them_whole),
        cmocka_unit_test(a_folded_entry_that_cannot_be_undone_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Tweens and their timeline. */
#include "support/test.h"
#include "ui/draw/tween.h"

static struct timeline slide_then_count(enum pace pace)
{
    struct timeline timeline = {0};
    timeline_add(&timeline,
                 (struct tween){TWEEN_MOVE, 5, .frames = 4, .from = {1, 0}, .to = {2, 0}});
    timeline_add(&timeline,
                 (struct tween){TWEEN_COUNT, 5, .frames = 5, .delay = 4, .first = 10, .last = 0});
    timeline_start(&timeline, 1000, pace);
    return timeline;
}

TEST(the_clock_says_which_frame_is_due)
{
    struct timeline timeline = slide_then_count(PACE_FULL);
    const struct point size = {8, 4};
    assert_int_equal(tween_place(timeline_find(&timeline, TWEEN_MOVE, 5), size).x, 10);
    assert_false(timeline_find(&timeline, TWEEN_COUNT, 5)->running);
    assert_int_equal(timeline_advance(&timeline, 1000 + 2 * TWEEN_FRAME_MS + 1),
                     1000 + 3 * TWEEN_FRAME_MS);
    assert_int_equal(tween_place(timeline_find(&timeline, TWEEN_MOVE, 5), size).x, 14);
    timeline_advance(&timeline, 1000 + 6 * TWEEN_FRAME_MS);
    assert_null(timeline_find(&timeline, TWEEN_MOVE, 5));
    assert_int_equal(tween_number(timeline_find(&timeline, TWEEN_COUNT, 5)), 4);
    assert_true(timeline_advance(&timeline, 1000 + 8 * TWEEN_FRAME_MS) == TIME_NEVER);
    assert_null(timeline_find(&timeline, TWEEN_COUNT, 5));
    timeline_free(&timeline);
}

TEST(a_short_pace_skips_frames_and_none_skips_all)
{
    struct timeline timeline = slide_then_count(PACE_SHORT);
    assert_int_equal(timeline_find(&timeline, TWEEN_MOVE, 5)->progress, 750);
    assert_true(timeline_advance(&timeline, 1000 + 2 * TWEEN_FRAME_MS) == TIME_NEVER);
    timeline_free(&timeline);
    timeline = slide_then_count(PACE_OFF);
    assert_int_equal(timeline.count, 0);
    timeline_free(&timeline);
}

TEST(every_easing_starts_and_ends_where_it_should)
{
    for (int easing = EASE_LINEAR; easing <= EASE_SHAKE; easing++) {
        assert_int_equal(tween_ease(easing, 0), 0);
        assert_int_equal(tween_ease(easing, TWEEN_ONE), easing < EASE_PULSE ? TWEEN_ONE : 0);
    }
    assert_true(tween_ease(EASE_IN, 500) < 500 && tween_ease(EASE_OUT, 500) > 500);
    assert_true(tween_ease(EASE_SHAKE, 166) > 0 && tween_ease(EASE_SHAKE, 333) < 0);
    const struct tween huge = {.first = 0, .last = INT64_MAX, .progress = TWEEN_ONE};
    assert_true(tween_number(&huge) == INT64_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_says_which_frame_is_due),
        cmocka_unit_test(a_short_pace_skips_frames_and_none_skips_all),
        cmocka_unit_test(every_easing_starts_and_ends_where_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

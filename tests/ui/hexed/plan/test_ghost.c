/* The ghost, the timeline and the prices of journeys, by keys, by mouse and in words. */
#include "support/play.h"
#include "support/test.h"
#include "text/hexed/tell.h"
#include "text/hexed/words.h"
#include "ui/hexed/depths.h"
#include "ui/hexed/desk.h"

static const struct driver_setup usual = {.pace = PACE_OFF};
static const struct driver_setup smallest = {.width = 40, .height = 16, .pace = PACE_OFF};

static const char duel[] = "#######\n#.....#\n#.@O..>\n#.....#\n#######";
static const char corner[] = "#######\n#@..###\n###.###\n###.###\n###h..>\n#######";

TEST(the_timeline_has_each_action_and_timer_at_its_place)
{
    struct driver *driver = arena_start(usual, "health = 12", duel);
    arena_tap(driver, ". .");
    assert_shows(driver, "@1━━2━━3┫ 4  5  6  7  8  9 10 11 12\n");
    assert_shows(driver, "          O!                O?\n");
    arena_tap(driver, "f");
    assert_shows(driver, "@1━━2┫ 3 ");
    driver_resize(driver, 40, 16);
    assert_shows(driver, "\n          O!                O?\n");
    driver_stop(driver);

    driver = depths_start(usual, "######\n#@B..>\n######", DEPTHS_PLAIN);
    assert_shows(driver, " ♦     B♦\n");
    driver_stop(driver);
}

TEST(the_ghost_changes_nothing_until_its_moves_are_played)
{
    struct driver *driver = arena_start(usual, "health = 12", duel);
    arena_tap(driver, "t right up up");
    assert_shows(driver, "→ strike 3  ↑ step 2  ○");
    assert_shows(driver, "A wall is in the way.");
    arena_tap(driver, "left left");
    assert_shows(driver, "three moves at most");
    assert_int_equal(arena_hero(driver).clock, 0);
    arena_tap(driver, "esc");
    assert_shows(driver, "Ogre 8♥");
    assert_int_equal(arena_hero(driver).clock, 0);
    arena_tap(driver, "t right down u up enter");
    assert_int_equal(arena_hero(driver).clock, 5);
    assert_int_equal(arena_hero(driver).hero.y, 1);
    assert_shows(driver, "Ogre 4♥");
    driver_stop(driver);
}

TEST(the_mouse_alone_works_the_ghost_in_the_smallest_window)
{
    struct driver *driver = arena_start(smallest, "health = 12", duel);
    driver_click(driver, "10 11");
    arena_click(driver, (struct point){3, 2}, MOUSE_LEFT);
    arena_click(driver, (struct point){1, 1}, MOUSE_LEFT);
    driver_click(driver, "take back");
    assert_int_equal(arena_hero(driver).clock, 0);
    driver_click(driver, "play");
    assert_int_equal(arena_hero(driver).clock, 3);
    driver_stop(driver);
}

TEST(the_ghost_meets_no_unseen_enemy_and_playing_stops_for_one)
{
    struct driver *driver = arena_start(usual, "health = 12", corner);
    arena_tap(driver, "t right right down");
    assert_false(driver_shows(driver, "Hound"));
    assert_shows(driver, "The ghost cannot know what comes next.");
    driver_stop(driver);

    driver = arena_start(usual, "health = 12\nsight = 3", "#########\n#@...a..>\n#########");
    arena_tap(driver, "t right left right enter");
    assert_int_equal(arena_hero(driver).clock, 2);
    assert_shows(driver, "Stopped: something new is in sight.");
    driver_stop(driver);
}

TEST(a_deadly_plan_stops_before_the_death)
{
    struct driver *driver = arena_start(usual, "health = 3", duel);
    arena_tap(driver, ". . . . t . . .");
    assert_shows(driver, "You die.");
    arena_tap(driver, "enter");
    assert_int_equal(arena_hero(driver).clock, 5);
    assert_shows(driver, "That would kill you.");
    driver_stop(driver);
}

TEST(a_long_journey_shows_its_price_before_it_starts)
{
    struct driver *driver =
        arena_start(usual, "sight = 10", "###########\n#@........>\n###########");
    assert_shows(driver, "g  exit   18");
    arena_click(driver, (struct point){9, 1}, MOUSE_LEFT);
    assert_shows(driver, "That journey costs 16 AP.");
    assert_int_equal(arena_hero(driver).clock, 0);
    arena_click(driver, (struct point){9, 1}, MOUSE_LEFT);
    assert_int_equal(arena_hero(driver).clock, 16);
    arena_click(driver, (struct point){6, 1}, MOUSE_RIGHT);
    assert_shows(driver, "Journey: 6 AP for 3 steps.");
    driver_stop(driver);
}

static void apply(void *session, const struct game_command *command, struct buffer *out)
{
    (void)out;
    assert_null(session_apply(session, command));
}

static void expect_answer(struct session *session, const char *line, const char *part)
{
    struct buffer out = {0};
    assert_true(hexed_words.perform(session, line, (struct words_player){apply, session}, &out) ||
                hexed_words.answer(session, line, &out));
    assert_contains(buffer_text(&out), part);
    buffer_free(&out);
}

TEST(all_of_it_can_be_had_in_words)
{
    struct session *session = play_start(&hexed_rules, arena_level("health = 12", duel), 1);
    play(session, "wait");
    expect_answer(session, "timeline",
                  "In 5 AP: Ogre smashes (at you).\nIn 11 AP: Ogre smashes (likely).");
    expect_answer(session, "journeys", "Go to the exit: 8 AP for 4 steps.");
    expect_answer(session, "try right, strike right",
                  "2. strike right = strike, 3 AP: kills Ogre.");
    expect_answer(session, "try", "Give up to three moves");
    expect_answer(session, "play up, dance", "Give up to three moves");
    expect_answer(session, "play wait, wait, wait, wait", "three moves at most");
    assert_int_equal(hexed_view(session_state(session)).clock, 1);
    expect_answer(session, "play up, left", "");
    assert_int_equal(hexed_view(session_state(session)).clock, 5);
    session_destroy(session);
}

TEST(an_enemy_s_trigger_is_named_only_in_what_it_does)
{
    struct session *session =
        play_start(&hexed_rules, depths_level("########\n#@....B>\n########", DEPTHS_PLAIN), 1);
    struct buffer told = {0};
    while (hexed_view(session_state(session)).health == 12) {
        play(session, "wait");
        buffer_clear(&told);
        hexed_tell_all(session, &told);
    }
    assert_contains(buffer_text(&told), "You lose 1 health (The Abbot).");
    buffer_free(&told);
    session_destroy(session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_timeline_has_each_action_and_timer_at_its_place),
        cmocka_unit_test(the_ghost_changes_nothing_until_its_moves_are_played),
        cmocka_unit_test(the_mouse_alone_works_the_ghost_in_the_smallest_window),
        cmocka_unit_test(the_ghost_meets_no_unseen_enemy_and_playing_stops_for_one),
        cmocka_unit_test(a_deadly_plan_stops_before_the_death),
        cmocka_unit_test(a_long_journey_shows_its_price_before_it_starts),
        cmocka_unit_test(all_of_it_can_be_had_in_words),
        cmocka_unit_test(an_enemy_s_trigger_is_named_only_in_what_it_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The search for loops must find those that are there, and no others. */
#include "game/hexed/bots/loop.h"
#include "support/play.h"
#include "support/test.h"

/* How a boss of a level falls to a weapon and a hex; "" when it does not. */
static void assert_loop(const char *text, const char *const ids[3], const char *expected)
{
    struct level *level = play_level(&hexed_rules, text);
    const struct hexed_level *content = level_data(level);
    struct course course = {0};
    struct hexed_state arena = {0};
    struct buffer found = {0};
    struct loop loop;
    for (int32_t i = 1; i < 3 && ids[i] != NULL; i++) {
        course.gifts[course.gift_count++] = hexed_content_find(content, ids[i]);
    }
    assert_true(loop_find_arena(content, hexed_content_find(content, ids[0]), &arena));
    if (loop_search(&arena, &course, false, &loop)) {
        loop_describe(&loop, &found);
    }
    if (expected[0] == '\0') {
        assert_string_equal(buffer_text(&found), "");
    } else {
        assert_contains(buffer_text(&found), expected);
    }
    buffer_free(&found);
    hexed_state_release(&arena);
    level_release(level);
}

TEST(the_whip_with_usury_holds_the_first_bellringer_still)
{
    assert_loop("[hexed]", (const char *[]){"bellringer", "whip", "usury"}, "away: strike");
    assert_loop("[hexed]", (const char *[]){"bellringer", "sword", NULL}, "");
}

#define DUMMY(keys)                                                                                \
    "[hexed]\ncamp = no\nfloors = 1\n[floor 1]\nlegend = Q dummy_boss\n[map 1]\n@...Q.>\n"         \
    "[enemy dummy_boss]\nhealth = 20\ngait = still\nquirks = boss, heavy\n" keys

TEST(a_loop_may_need_all_three_commands)
{
    /* It hits back unless the hero has just waited twice. */
    assert_loop(DUMMY("on_turn = if waiting: charge 1 | if not waiting: discharge\n"
                      "on_threat = if not charged 2: damage 1\n"),
                (const char *[]){"dummy_boss", "sword", NULL},
                "wait, wait, strike right (15 moves)");
}

TEST(a_wound_ends_a_loop)
{
    assert_loop(DUMMY(""), (const char *[]){"dummy_boss", "sword", NULL}, "strike right (5 moves)");
    assert_loop(DUMMY("on_ap = every 12: damage 1 to hero\n"),
                (const char *[]){"dummy_boss", "sword", NULL}, "");
}

TEST(a_prize_in_the_middle_of_the_fight_does_not_end_a_loop)
{
    assert_loop("[edition 2]\n" DUMMY("on_hurt = first 1: relic\n"),
                (const char *[]){"dummy_boss", "sword", NULL}, "strike right (5 moves)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whip_with_usury_holds_the_first_bellringer_still),
        cmocka_unit_test(a_loop_may_need_all_three_commands),
        cmocka_unit_test(a_wound_ends_a_loop),
        cmocka_unit_test(a_prize_in_the_middle_of_the_fight_does_not_end_a_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

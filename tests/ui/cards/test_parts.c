/* Cards made of parts, on the screen and in words. */
#include "support/play.h"
#include "support/test.h"
#include "text/cards/words.h"
#include "ui/cards/playing.h"
#include "ui/cards/table.h"

#include <stdio.h>

/* All of its content is its own, so that no tuning moves these tests. */
static const char parts_level[] =
    "[edition 2]\n[cards]\nname = Parts\nhero = smith\nhealth = 9\nmax_health = 12\nrefill = +1\n"
    "goal = boss\nrelics = charm\n"
    "[hero smith]\nname = Smith\nability_name = Hammer\nability_description = Takes $1 off a "
    "card.\n"
    "ability = hit 2 to ahead\naimed = yes\ncharge = 2\n"
    "[relic charm]\nname = Charm\ndescription = Every $1 cards heal $2.\nmark = &\n"
    "on_take = every 3: heal 1\n"
    "[card leech]\nname = Leech\ndescription = Drinks $1.\non_take = hurt 4\nmark = L\n"
    "art = x.....x/.x...x./..xxx../..xxx../.x...x./x.....x\n"
    "[boss tyrant]\nname = Tyrant\ndescription = Aims $3 at your row.\nvalue_base = 5\nmark = T\n"
    "on_take = strike 1\non_turn = every 2: aim 3 to your_row\n"
    "[board]\n+1 +2 +1 tyrant\nleech @ -9 +1\n+1 -3 +1 +1\n";

TEST(each_neighbour_shows_the_health_that_taking_it_would_leave)
{
    struct driver *driver = start((struct driver_setup){.level_text = parts_level});
    assert_shows(driver, "↑ ♥11");
    assert_shows(driver, "↓ ♥6");
    assert_shows(driver, "← ♥5");
    assert_shows(driver, "→ ✗0");
    driver_resize(driver, 40, 16);
    assert_shows(driver, "←♥5");
    press(driver, "left");
    assert_int_equal(view_of(driver).health, 5);
    driver_stop(driver);
}

TEST(poison_and_a_shorter_blade_are_warned_of)
{
    struct driver *driver = start((struct driver_setup){
        .level_text =
            "[edition 2]\n[cards]\nrefill = +1\n"
            "[card pike]\non_take = sharpen 20\n[card dirk]\neffect = blade\nvalue_base = 2\n"
            "value_spread = 0\n[card sting]\non_take = poison 5\n"
            "[board]\n@ pike dirk\n+1 sting +1\n"});
    press(driver, "right");
    assert_shows(driver, "↓ ♥9¡");
    char lost[32];
    snprintf(lost, sizeof lost, "→ ♠-%lld",
             20 - (long long)cards_at(driver_state(driver), (struct point){2, 0}).value);
    assert_shows(driver, lost);
    driver_stop(driver);
}

TEST(a_card_shows_its_sign_its_mark_and_a_whole_word_of_its_name)
{
    struct driver *driver = start((struct driver_setup){
        .level_text = "[cards]\n[card nail]\non_take = strike value\n"
                      "[card gate]\non_take = swap\nmark = Ω\n[boss count]\nname = Viscount Orlok\n"
                      "[board]\n@ +1 +1 nail7\n+1 +1 +1 gate\n+1 +1 +1 count9\n"});
    assert_shows(driver, "│   -7    │");
    assert_shows(driver, "│    Ω    │");
    assert_shows(driver, "┃  Orlok  ┃");
    driver_stop(driver);
}

TEST(a_relic_that_heals_nothing_is_not_told_of)
{
    struct driver *driver = start((struct driver_setup){
        .level_text = "[cards]\nmax_health = 10\nrefill = .\nrelics = balm\n"
                      "[relic balm]\nname = Balm\non_turn = heal 1\n[board]\n@ . -3\n. . .\n"});
    press(driver, "right");
    assert_false(driver_shows(driver, "You gain"));
    press(driver, "right");
    assert_shows(driver, "Balm: You gain 1");
    driver_stop(driver);
}

TEST(a_face_is_drawn_from_the_level_and_grows_with_the_window)
{
    struct driver *driver = start((struct driver_setup){.level_text = parts_level});
    assert_shows(driver, "▀▄   ▄▀");
    driver_resize(driver, 160, 48);
    assert_shows(driver, "██          ██");
    driver_resize(driver, 40, 16);
    assert_false(driver_shows(driver, "▀"));
    assert_shows(driver, "Leech");
    driver_stop(driver);
}

TEST(any_card_is_explained_by_keys_as_by_a_click)
{
    struct driver *driver = start((struct driver_setup){.level_text = parts_level});
    driver_click_at(driver, driver_locate(driver, ACTION_BOARD, (struct point){0, 1}), MOUSE_RIGHT);
    assert_shows(driver, "Leech. Drinks 4. After it: health 5.");
    press(driver, "i left");
    assert_shows(driver, "Leech. Drinks 4. After it: health 5.");
    assert_int_equal(view_of(driver).moves, 0);
    press(driver, "esc left");
    assert_int_equal(view_of(driver).moves, 1);
    driver_stop(driver);
}

TEST(a_boss_announces_its_blow_and_an_ability_is_aimed_or_put_away)
{
    struct driver *driver = start((struct driver_setup){.level_text = parts_level});
    assert_shows(driver, "In 2 moves: takes aim.");
    assert_shows(driver, "Aims 3 at");
    press(driver, "up down");
    driver_snapshot(driver, "cards/parts-en-80");
    driver_resize(driver, 40, 16);
    driver_snapshot(driver, "cards/parts-en-40");
    driver_resize(driver, 80, 24);
    press(driver, "e");
    assert_shows(driver, "Hammer: which way?");
    press(driver, "esc");
    assert_false(driver_shows(driver, "which way?"));
    press(driver, "e right");
    assert_int_equal(cards_at(driver_state(driver), (struct point){2, 1}).value, 7);
    press(driver, "e");
    assert_shows(driver, "Hammer: charge 0 of 2. Takes 2 off a card.");
    driver_stop(driver);
}

TEST(a_relic_counts_and_its_tween_holds_up_no_key)
{
    struct driver *driver = start((struct driver_setup){.level_text = parts_level});
    press(driver, "up down");
    assert_shows(driver, "&2/3");
    driver_keys(driver, "up");
    assert_shows(driver, " & Charm ");
    driver_keys(driver, "left");
    assert_int_equal(view_of(driver).moves, 4);
    assert_false(driver_shows(driver, " & Charm "));
    press(driver, "c");
    assert_shows(driver, "Every 3 cards heal 1.");
    driver_stop(driver);
}

TEST(words_tell_outcomes_and_dangers)
{
    struct buffer out = {0};
    struct session *session = play_start(&cards_rules, parts_level, 1);
    cards_words.glance(session, &out);
    assert_contains(buffer_text(&out), "Left: Leech (health 5). Right: Monster -9 (death).");
    assert_contains(buffer_text(&out), " is in row 1, column 4. In 2 moves: takes aim.");
    play(session, "move up, move down");
    cards_words.glance(session, &out);
    assert_contains(buffer_text(&out), "After your move blows land: 3 on row 2, column 1;");
    assert_contains(buffer_text(&out), "Hammer is ready: type use and a direction.");
    assert_true(cards_words.answer(session, "relics", &out));
    assert_contains(buffer_text(&out), "Charm. Every 3 cards heal 1. (2/3)");
    session_destroy(session);
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_neighbour_shows_the_health_that_taking_it_would_leave),
        cmocka_unit_test(poison_and_a_shorter_blade_are_warned_of),
        cmocka_unit_test(a_card_shows_its_sign_its_mark_and_a_whole_word_of_its_name),
        cmocka_unit_test(a_relic_that_heals_nothing_is_not_told_of),
        cmocka_unit_test(a_face_is_drawn_from_the_level_and_grows_with_the_window),
        cmocka_unit_test(any_card_is_explained_by_keys_as_by_a_click),
        cmocka_unit_test(a_boss_announces_its_blow_and_an_ability_is_aimed_or_put_away),
        cmocka_unit_test(a_relic_counts_and_its_tween_holds_up_no_key),
        cmocka_unit_test(words_tell_outcomes_and_dangers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

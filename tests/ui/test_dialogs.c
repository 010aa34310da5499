/* The prompt and the list of choices, over the toy game. */
#include "support/test.h"
#include "ui/toy_screen.h"
#include "ui/widgets/dialogs.h"

static const struct driver_setup new_game = {.opening = APP_NEW, .seed = 3};

TEST(a_prompt_takes_typing_and_pastes_and_the_game_takes_no_paste)
{
    struct driver *driver = toy_start(new_game);
    driver_keys(driver, "n ctrl-u enter");
    assert_shows(driver, "Type a name");
    driver_input(driver, (struct input){.type = INPUT_PASTE, .text = "../../\x1b"});
    driver_keys(driver, "q x left t delete enter");
    assert_false(driver_shows(driver, "Name:"));
    assert_shows(driver, " ../../qt");
    driver_input(driver, (struct input){.type = INPUT_PASTE, .text = "rrr"});
    assert_int_equal(toy_moves(driver), 0);
    driver_stop(driver);
}

static void note_answer(void *context, size_t index)
{
    *(size_t *)context = index;
}

TEST(a_long_list_scrolls_and_shows_a_detail_before_a_click_picks)
{
    struct driver *driver = toy_start((struct driver_setup){.width = 40, .height = 16});
    size_t answer = 99;
    struct menu *menu = dialog_choose(play_stage(driver_play(driver)),
                                      &(struct question){"List", NULL, note_answer, &answer});
    for (size_t index = 0; index < 29; index++) {
        buffer_add(&menu_add(menu, 0, "Plain")->detail, "Nothing special");
    }
    menu->entries[1].disabled = true;
    buffer_add(&menu_add(menu, 0, "Last")->detail, "The one to read about");
    driver_keys(driver, "2 enter");
    for (int click = 0; click < 4; click++) {
        driver_click(driver, "▼");
    }
    driver_input(driver, (struct input){.type = INPUT_WHEEL, .wheel = -1});
    driver_click(driver, "Last");
    assert_shows(driver, "The one to read about");
    assert_int_equal(answer, 99);
    driver_click(driver, "Last");
    assert_int_equal(answer, 29);
    driver_stop(driver);
}

TEST(the_digit_of_a_heading_picks_nothing)
{
    struct driver *driver = toy_start(new_game);
    size_t answer = 99;
    struct menu *menu = dialog_choose(play_stage(driver_play(driver)),
                                      &(struct question){"List", NULL, note_answer, &answer});
    menu_add(menu, 0, "First");
    menu_add(menu, 0, "Others")->heading = true;
    menu_add(menu, 0, "Last");
    driver_keys(driver, "2");
    assert_int_equal(answer, 99);
    assert_shows(driver, "▸ First");
    driver_keys(driver, "3");
    assert_int_equal(answer, 2);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_prompt_takes_typing_and_pastes_and_the_game_takes_no_paste),
        cmocka_unit_test(a_long_list_scrolls_and_shows_a_detail_before_a_click_picks),
        cmocka_unit_test(the_digit_of_a_heading_picks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

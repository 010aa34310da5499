/* A code on the screen: from one player's game over to another's launcher. */
#include "game/memory.h"
#include "support/test.h"
#include "ui/cards/screen.h"
#include "ui/driver.h"
#include "ui/units/screen.h"

#include <stdlib.h>
#include <string.h>

static const struct game_screen *const screens[] = {&cards_screen, &units_screen, NULL};

/* Solves a puzzle in four moves where two would do. The caller frees the code. */
static char *make_challenge(struct driver_setup setup, const char *snapshot)
{
    setup.game = &cards_screen;
    setup.opening = APP_NEW;
    setup.level_text =
        "[cards]\nname = Two steps\ngoal = exit\npar = 2\n[board]\n@ . door\n# # #\n";
    struct driver *driver = driver_start(&setup);
    driver_keys(driver, "right left right right");
    driver_settle(driver);
    driver_wait(driver, 1000);
    driver_click(driver, tr("Share"));
    driver_snapshot(driver, snapshot);
    driver_wait(driver, 1000);
    driver_click(driver, tr("Copy"));
    struct buffer copied = {0};
    app_take_clipboard(driver_app(driver), &copied);
    assert_contains(app_farewell(driver_app(driver)), copied.bytes);
    driver_stop(driver);
    return copied.bytes;
}

TEST(a_pasted_challenge_is_played_at_once_and_judged_at_its_end)
{
    char *code = make_challenge((struct driver_setup){0}, "code-en");
    struct driver *driver = driver_start(&(struct driver_setup){.screens = screens});
    driver_input(driver, (struct input){INPUT_PASTE, .text = code});
    assert_shows(driver, "The score to beat is 4.");
    driver_keys(driver, "right");
    assert_shows(driver, "to beat 4");

    driver_restart(driver, &(struct driver_setup){.screens = screens});
    driver_input(driver, (struct input){INPUT_PASTE, .text = code});
    driver_keys(driver, "right");
    driver_settle(driver);
    assert_shows(driver, "You beat the challenge of 4!");
    driver_stop(driver);
    free(code);
}

TEST(a_code_that_arrives_as_keys_may_have_line_breaks)
{
    const struct driver_setup small = {
        .screens = screens, .width = 40, .height = 16, .language = LANGUAGE_RUSSIAN};
    char *code = make_challenge(small, "code-ru");
    char *rest = memory_copy_text(code + 30);
    code[30] = '\0';
    struct driver *driver = driver_start(&small);
    driver_click(driver, "Код");
    driver_type(driver, code);
    driver_keys(driver, "enter");
    assert_shows(driver, "код обрезан");
    driver_type(driver, rest);
    driver_keys(driver, "enter");
    assert_shows(driver, "побить: 4");
    driver_stop(driver);
    free(rest);
    free(code);
}

TEST(a_paste_that_is_no_code_is_told_so_and_presses_nothing)
{
    struct driver *driver = driver_start(&(struct driver_setup){.screens = screens});
    driver_input(driver, (struct input){INPUT_PASTE, .text = "1 quit"});
    assert_shows(driver, "not a code");
    assert_null(driver_play(driver));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pasted_challenge_is_played_at_once_and_judged_at_its_end),
        cmocka_unit_test(a_code_that_arrives_as_keys_may_have_line_breaks),
        cmocka_unit_test(a_paste_that_is_no_code_is_told_so_and_presses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

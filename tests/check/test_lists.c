/* A long list of the player's own levels opens at once, and its notes follow. */
#include "support/test.h"
#include "ui/cards/screen.h"
#include "ui/driver.h"

#include <stdio.h>

enum { LEVELS = 300 };

static void write_level(struct driver *driver, int number, const char *keys)
{
    char path[64];
    char text[128];
    snprintf(path, sizeof path, "levels/cards/%03d.ini", number);
    snprintf(text, sizeof text,
             "[cards]\nname = Mine %03d\ngoal = exit\n%s\n[board]\n@ door\n. .\n", number, keys);
    driver_write(driver, path, text);
}

static void open_list(struct driver *driver)
{
    driver_restart(driver, &(struct driver_setup){.game = &cards_screen});
    driver_click(driver, "My levels");
    driver_settle(driver);
}

TEST(rows_get_their_mistakes_and_records_as_the_choice_comes_near)
{
    struct driver *driver = driver_start(&(struct driver_setup){.game = &cards_screen});
    for (int number = 1; number <= LEVELS; number++) {
        write_level(driver, number, number == LEVELS ? "health = many" : "");
    }
    open_list(driver);
    assert_false(driver_shows(driver, "has a mistake") || driver_shows(driver, "1 ✓"));
    driver_keys(driver, "End");
    driver_settle(driver);
    assert_shows(driver, "Mine 299");
    assert_shows(driver, "has a mistake");
    driver_keys(driver, "Home Enter");
    driver_settle(driver);
    driver_keys(driver, "Right");
    driver_settle(driver);
    open_list(driver);
    assert_shows(driver, "1 ✓");
    write_level(driver, 1, "health = 3");
    open_list(driver);
    assert_false(driver_shows(driver, "1 ✓"));
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_get_their_mistakes_and_records_as_the_choice_comes_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

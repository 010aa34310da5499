/* A hero and a tier from the command line, on the screen. */
#include "game/hexed.h"
#include "support/test.h"
#include "ui/driver.h"
#include "ui/hexed/screen.h"
#include "ui/play/play_private.h"

static struct hexed_view view_of(struct driver *driver)
{
    return hexed_view(driver_state(driver));
}

TEST(they_hold_for_each_new_run_but_the_daily)
{
    struct driver *driver =
        driver_start(&(struct driver_setup){.game = &hexed_screen,
                                            .opening = APP_NEW,
                                            .pace = PACE_OFF,
                                            .outset = {"monk", "gentle", true}});
    for (int32_t run = 0; run < 2; run++) {
        assert_string_equal(view_of(driver).who->id, "monk");
        assert_string_equal(view_of(driver).tier->id, "gentle");
        play_restart(driver_play(driver));
        driver_wait(driver, 1);
    }
    play_start_daily(driver_play(driver), NULL, DRIVER_TODAY);
    driver_keys(driver, "right");
    assert_int_equal(session_origin(play_session(driver_play(driver)))->daily, DRIVER_TODAY);
    assert_string_equal(view_of(driver).who->id, "fencer");
    assert_null(view_of(driver).tier);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_hold_for_each_new_run_but_the_daily),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

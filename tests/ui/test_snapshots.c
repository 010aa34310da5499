/*
 * Every shared scene in both languages, over the toy game so that no game's content moves them.
 * Each is drawn at three sizes and in ASCII, which fails on clipped text; two sizes are compared.
 */
#include "game/memory.h"
#include "store/games/records.h"
#include "support/test.h"
#include "ui/play/play_private.h"
#include "ui/toy_screen.h"
#include "ui/widgets/dialogs.h"

struct scene_case {
    const char *name;
    enum app_opening opening;
    void (*prepare)(struct driver *driver); /* may be NULL */
    const char *keys;
};

static void add_history(struct driver *driver)
{
    enum { FIRST_DAY = 1773000000, DAY = 86400, GAMES = 14 };
    struct records records = {0};
    for (int64_t game = 0; game < GAMES; game++) {
        const int64_t score = 20 + game * 5 + game * game * 7 % 41;
        records_add(&records, &(struct result){.level = "user/pig",
                                               .run = (uint64_t)game + 1,
                                               .time = FIRST_DAY + game * DAY / 3,
                                               .seed = 7000 + (uint32_t)game,
                                               .score = score,
                                               .over = true,
                                               .won = score > 100,
                                               .counts = true});
    }
    struct buffer text = {0};
    records_write(&records, &text);
    driver_write(driver, "toy.records", buffer_text(&text));
    buffer_free(&text);
    records_free(&records);
}

static void add_levels(struct driver *driver)
{
    driver_write(driver, "levels/toy/broken.ini", "[toy]\ngoal = soon\n");
    driver_write(driver, "levels/toy/long.ini",
                 "[toy]\nname = A name far too long for the narrowest of windows\n");
    driver_play(driver)->has_levels = false;
    driver_keys(driver, "? esc");
}

static void show_error(struct driver *driver)
{
    struct game_error error;
    game_fail(&error, (struct game_position){"settings.ini", 3, 8}, "there is no key called '%.*s'",
              5, "hyper");
    dialog_error(play_stage(driver_play(driver)), tr("Error"), &error);
}

/* Its path differs from run to run, so the dialog is opened on an error of the test's own. */
static void show_damage(struct driver *driver)
{
    struct game_error error;
    struct play *play = driver_play(driver);
    assert_null(session_load(play->rules, &(struct game_source){"toy.save", "x", 1}, &error));
    play_ask_about_unreadable(play, &error);
}

static void show_takeover(struct driver *driver)
{
    play_ask_about_taking_over(driver_play(driver));
}

static void finish_daily(struct driver *driver)
{
    play_start_daily(driver_play(driver), NULL, DRIVER_TODAY);
    driver_keys(driver, "x");
    toy_finish(driver);
}

static const struct scene_case cases[] = {
    {"launcher", APP_LAUNCHER, NULL, "right"},
    {"launcher-help", APP_LAUNCHER, NULL, "?"},
    {"scores-empty", APP_LAUNCHER, NULL, "left left left enter"},
    {"scores", APP_LAUNCHER, add_history, "left left left enter"},
    {"menu", APP_MENU, NULL, "down"},
    {"levels", APP_MENU, add_levels, "down down enter"},
    {"seed", APP_MENU, NULL, "end up up up up enter x enter"},
    {"settings", APP_MENU, NULL, "end up up enter down"},
    {"forget", APP_MENU, NULL, "end up up enter end up enter"},
    {"keys", APP_MENU, NULL, "end up up enter end up up enter"},
    {"key-capture", APP_MENU, NULL, "end up up enter end up up enter enter"},
    {"key-conflict", APP_MENU, NULL, "end up up enter end up up enter enter q"},
    {"error", APP_MENU, show_error, "x"},
    {"damaged", APP_MENU, show_damage, "x"},
    {"takeover", APP_MENU, show_takeover, "x"},
    {"play", APP_NEW, NULL, "r"},
    {"pause", APP_NEW, NULL, "esc"},
    {"replace", APP_NEW, NULL, "r esc down enter"},
    {"help", APP_NEW, NULL, "?"},
    {"save-level", APP_NEW, NULL, "n"},
    {"game-over", APP_NEW, toy_finish, ""},
    {"daily", APP_MENU, finish_daily, ""},
    {"replay", APP_NEW, toy_finish, "right enter right right"},
    {"replay-help", APP_NEW, toy_finish, "right enter right ?"},
};

static struct driver *open_scene(const struct scene_case *scene, enum language language, bool ascii)
{
    static const struct game_screen *screens[4];
    for (size_t index = 0; index + 1 < COUNT_OF(screens); index++) {
        screens[index] = toy_screen();
    }
    struct driver *driver =
        toy_start((struct driver_setup){.screens = scene->opening == APP_LAUNCHER ? screens : NULL,
                                        .opening = scene->opening,
                                        .seed = 3,
                                        .language = language,
                                        .pace = PACE_OFF,
                                        .ascii = ascii});
    if (scene->prepare != NULL) {
        scene->prepare(driver);
    }
    driver_keys(driver, scene->keys);
    return driver;
}

static void expect_ascii(const char *text)
{
    for (; *text != '\0'; text++) {
        assert_in_range(*text, '\n', '~');
    }
}

static void add_pictures(const struct scene_case *scene, enum language language, bool ascii,
                         struct buffer *out)
{
    static const struct point sizes[] = {{40, 16}, {80, 24}, {160, 48}};
    struct driver *driver = open_scene(scene, language, ascii);
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        driver_resize(driver, sizes[size].x, sizes[size].y);
        if (!ascii && size < 2) {
            buffer_format(out, "=== %s, %dx%d\n%s", language_codes[language], sizes[size].x,
                          sizes[size].y, driver_text(driver));
        } else if (ascii && language == LANGUAGE_ENGLISH) {
            expect_ascii(driver_text(driver));
        }
    }
    driver_stop(driver);
}

TEST(every_shared_scene_fits_and_is_as_it_was)
{
    struct buffer name = {0};
    struct buffer pictures = {0};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        buffer_clear(&name);
        buffer_clear(&pictures);
        buffer_format(&name, "shared/%s", cases[index].name);
        for (int language = 0; language < LANGUAGE_COUNT; language++) {
            add_pictures(&cases[index], language, false, &pictures);
            add_pictures(&cases[index], language, true, &pictures);
        }
        driver_compare(buffer_text(&name), buffer_text(&pictures));
    }
    buffer_free(&name);
    buffer_free(&pictures);
}

TEST(a_storm_that_starts_in_any_scene_breaks_nothing)
{
    enum { ROUNDS = 8, STEPS = 80 };
    for (uint32_t seed = 0; seed < ROUNDS * COUNT_OF(cases); seed++) {
        struct driver *driver = open_scene(&cases[seed / ROUNDS], seed % LANGUAGE_COUNT, false);
        driver_storm(driver, seed, STEPS);
        driver_stop(driver);
    }
}

TEST(the_notice_in_a_window_too_small_is_as_it_was)
{
    struct buffer pictures = {0};
    for (int language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver =
            toy_start((struct driver_setup){.width = 24, .height = 5, .language = language});
        buffer_add(&pictures, driver_text(driver));
        driver_stop(driver);
    }
    driver_compare("shared/too-small", buffer_text(&pictures));
    buffer_free(&pictures);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shared_scene_fits_and_is_as_it_was),
        cmocka_unit_test(a_storm_that_starts_in_any_scene_breaks_nothing),
        cmocka_unit_test(the_notice_in_a_window_too_small_is_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

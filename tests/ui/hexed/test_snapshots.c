/*
 * Every screen of Hexed in both languages. Each is drawn without colour, so that walls show, at
 * three sizes and in ASCII, which fails on clipped text; a snapshot holds the two smaller ones.
 */
#include "game/memory.h"
#include "support/test.h"
#include "ui/hexed/arena.h"
#include "ui/hexed/screen.h"

static const char fight[] = "#############\n#.....#..C..#\n#.@O:.+.....#\n#..~~.####..#\n"
                            "#.h..a#.....>\n#############";
static const char market[] = "#######\n#.M...#\n#.@K..>\n#...C.#\n#######";
static const char stairs[] = "###\n<.>\n###";

struct screen_case {
    const char *name;
    const char *rows; /* NULL for the menu */
    const char *settings;
    const char *keys;
    bool insists; /* on a last, deadly wait */
};

static const struct screen_case cases[] = {
    {"menu", NULL, "", ""},
    {"tutorial", NULL, "", "down down enter d d"},
    {"fight", fight, "health = 12", ". . . ."},
    {"shove", fight, "health = 12", ". f"},
    {"examine", fight, "health = 12", ". x"},
    {"actions", stairs, "health = 12", "enter"},
    {"inventory", stairs, "health = 12\npack = potion, bomb", "i down"},
    {"messages", fight, "health = 12", ". . . . f right m"},
    {"bestiary", fight, "health = 12", ". b"},
    {"hero", stairs, "health = 12", "d d 1 c"},
    {"help", stairs, "health = 12", "?"},
    {"neighbours", market, "health = 12", "e"},
    {"speech", market, "health = 12", "e right"},
    {"shop", market, "health = 12\ngold = 20", "e up"},
    {"hex", stairs, "health = 12", "d d"},
    {"death", fight, "health = 3", ". . . . . .", true},
    {"ending", stairs, "health = 12", "d d 1 g"},
};

static void check_case(const struct screen_case *screen, enum language language)
{
    const struct driver_setup setup = {&hexed_screen, .seed = 1, .language = language,
                                       .pace = PACE_OFF, .no_colour = true};
    struct driver *driver = screen->rows != NULL
                                ? arena_start(setup, screen->settings, screen->rows)
                                : driver_start(&setup);
    struct buffer name = {0};
    struct buffer text = {0};
    arena_tap(driver, screen->keys);
    if (screen->insists) {
        driver_wait(driver, ARENA_READING_MS);
        arena_tap(driver, ".");
    }
    driver_settle(driver);
    buffer_add(&text, driver_text(driver));
    driver_resize(driver, 160, 48);
    driver_resize(driver, 40, 16);
    buffer_format(&text, "\n%s", driver_text(driver));
    app_set_terminal(driver_app(driver), (struct app_terminal){DEPTH_NONE, true});
    driver_resize(driver, 40, 16);
    driver_resize(driver, 80, 24);
    driver_stop(driver);
    buffer_format(&name, "hexed/%s-%s", screen->name, language_codes[language]);
    driver_compare(buffer_text(&name), buffer_text(&text));
    buffer_free(&name);
    buffer_free(&text);
}

TEST(every_screen_in_english)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        check_case(&cases[index], LANGUAGE_ENGLISH);
    }
}

TEST(every_screen_in_russian)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        check_case(&cases[index], LANGUAGE_RUSSIAN);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_in_english),
        cmocka_unit_test(every_screen_in_russian),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/*
 * Every screen of Hexed in both languages. Each is drawn without colour, so that walls show, at
 * three sizes and in ASCII, which fails on clipped text; a snapshot holds the two smaller ones.
 */
#include "game/memory.h"
#include "support/test.h"
#include "ui/hexed/depths.h"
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

static const char abbey[] = "########\n#.H.V..#\n#S@W...>\n#.R....#\n########";
static const char chapel[] = "#######\n#.g...#\n#.@B..>\n#.....#\n#######";

static const struct {
    const char *name;
    const char *rows;
    enum depths_variant variant;
    const char *keys;
} deep_cases[] = {
    {"arrival", abbey, DEPTHS_PLAIN, ""},
    {"heroes", abbey, DEPTHS_PLAIN, "e up down"},
    {"smith", abbey, DEPTHS_PLAIN, "e left"},
    {"bargain", abbey, DEPTHS_PLAIN, "e right"},
    {"relics", abbey, DEPTHS_PLAIN, "e down"},
    {"boss", chapel, DEPTHS_ELITE, "right right"},
    {"route", stairs, DEPTHS_FORK, "d d"},
    {"deeds", chapel, DEPTHS_PLAIN, "up esc esc down down down down enter"},
};

static void check_screen(struct driver *driver, const char *title, enum language language)
{
    struct buffer name = {0};
    struct buffer text = {0};
    driver_settle(driver);
    buffer_add(&text, driver_text(driver));
    driver_resize(driver, 160, 48);
    driver_resize(driver, 40, 16);
    buffer_format(&text, "\n%s", driver_text(driver));
    app_set_terminal(driver_app(driver), (struct app_terminal){DEPTH_NONE, true});
    driver_resize(driver, 40, 16);
    driver_resize(driver, 80, 24);
    driver_stop(driver);
    buffer_format(&name, "hexed/%s-%s", title, language_codes[language]);
    driver_compare(buffer_text(&name), buffer_text(&text));
    buffer_free(&name);
    buffer_free(&text);
}

static void check_case(const struct screen_case *screen, enum language language)
{
    const struct driver_setup setup = {&hexed_screen, .seed = 1, .language = language,
                                       .pace = PACE_OFF, .no_colour = true};
    struct driver *driver = screen->rows != NULL
                                ? arena_start(setup, screen->settings, screen->rows)
                                : driver_start(&setup);
    arena_tap(driver, screen->keys);
    if (screen->insists) {
        driver_wait(driver, ARENA_READING_MS);
        arena_tap(driver, ".");
    }
    check_screen(driver, screen->name, language);
}

static void check_all(enum language language)
{
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        check_case(&cases[index], language);
    }
    for (size_t index = 0; index < COUNT_OF(deep_cases); index++) {
        struct driver *driver =
            depths_start((struct driver_setup){.language = language, .no_colour = true},
                         deep_cases[index].rows, deep_cases[index].variant);
        arena_think(driver, deep_cases[index].keys);
        check_screen(driver, deep_cases[index].name, language);
    }
}

TEST(every_screen_in_english)
{
    check_all(LANGUAGE_ENGLISH);
}

TEST(every_screen_in_russian)
{
    check_all(LANGUAGE_RUSSIAN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_in_english),
        cmocka_unit_test(every_screen_in_russian),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

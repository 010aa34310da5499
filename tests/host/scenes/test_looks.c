/* Every scene of a busy host in both languages: no text is clipped at any size, and none moves. */
#include "game/memory.h"
#include "host/scenes/rig.h"
#include "program.h"
#include "support/test.h"

#define LONGEST_NAME "Владислав_Щукин2"

/* Each begins in the lobby, where Shift-Tab goes through the buttons from the last. */
#define BACK "shift-tab "
#define ACCOUNT BACK BACK "enter "
#define NEWS BACK ACCOUNT
#define LEVELS BACK NEWS
#define BOARDS BACK LEVELS
#define WATCH BACK BOARDS

static const struct {
    const char *name; /* of its snapshot; NULL where a game's own screen or the day would move it */
    const char *keys;
    bool is_new;
} cases[] = {
    {"welcome", "A n", true},
    {NULL, "tab x enter", true},
    {"lobby", ""},
    {NULL, "?"},
    {"account", ACCOUNT},
    {NULL, ACCOUNT "1 % enter"},
    {NULL, ACCOUNT "2"},
    {NULL, ACCOUNT "4"},
    {NULL, ACCOUNT "5 left enter"},
    {"news", NEWS},
    {"levels", LEVELS},
    {NULL, LEVELS "down enter"},
    {"board", BOARDS},
    {NULL, BOARDS "1"},
    {NULL, BOARDS "right 2"},
    {NULL, BOARDS "4"},
    {NULL, BOARDS "?"},
    {"guests", WATCH},
    {NULL, WATCH "x enter x enter"},
    {NULL, WATCH "end enter"},
};

static struct rig_visit *company[3];

static void fill_host(void)
{
    static const char *const names[] = {"Anna", "Boris", LONGEST_NAME, "Dmitri", "Elke"};
    const struct game_rules *cards = program_screens[0]->words->rules;
    for (uint32_t index = 0; index < COUNT_OF(names); index++) {
        rig_finish_game(names[index], index + 1, 0);
    }
    rig_publish("Anna", cards, "[cards]\nname = Thin ice\ndescription = One life.\nhealth = 1\n");
    rig_publish(LONGEST_NAME, cards,
                "[cards]\nname = 漢字 and a name far too long for a row\nhealth = 2\n");
    for (size_t index = 0; index < COUNT_OF(company); index++) {
        company[index] = rig_arrive_as(names[index + 1], (struct driver_setup){0});
    }
    driver_keys(company[0]->driver, "1 enter");
    driver_keys(company[1]->driver, "2 enter");
    rig_play(company[0], 3);
}

static void empty_host(void)
{
    for (size_t index = 0; index < COUNT_OF(company); index++) {
        rig_leave(company[index]);
    }
}

static struct rig_visit *open_case(size_t index, enum language language)
{
    const struct driver_setup setup = {.language = language};
    struct rig_visit *visit = rig_arrive(cases[index].is_new ? "new key" : "Anna", setup);
    driver_keys(visit->driver, cases[index].keys);
    return visit;
}

TEST(every_scene_fits_every_size_and_is_as_it_was)
{
    static const struct point sizes[] = {{40, 17}, {40, 48},  {47, 21},  {59, 20},
                                         {60, 20}, {71, 30},  {72, 16},  {72, 20},
                                         {79, 42}, {100, 29}, {160, 16}, {160, 48}};
    fill_host();
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        struct buffer pictures = {0};
        for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
            struct rig_visit *visit = open_case(index, language);
            buffer_add(&pictures, driver_text(visit->driver));
            driver_resize(visit->driver, 40, 16);
            buffer_add(&pictures, driver_text(visit->driver));
            for (size_t size = 0; size < COUNT_OF(sizes); size++) {
                app_set_terminal(driver_app(visit->driver),
                                 (struct app_terminal){DEPTH_16, (size + language) % 2 == 0});
                driver_resize(visit->driver, sizes[size].x, sizes[size].y);
            }
            rig_leave(visit);
        }
        if (cases[index].name != NULL) {
            struct buffer name = {0};
            buffer_format(&name, "host/%s", cases[index].name);
            driver_compare(buffer_text(&name), buffer_text(&pictures));
            buffer_free(&name);
        }
        buffer_free(&pictures);
    }
    empty_host();
}

TEST(a_terminal_without_utf8_gets_only_ascii_from_other_players)
{
    fill_host();
    struct rig_visit *visit = rig_arrive("Anna", (struct driver_setup){.ascii = true});
    driver_keys(visit->driver, LEVELS);
    assert_shows(visit->driver, "Vladislav_Sukin2");
    assert_shows(visit->driver, "? ?  and a name");
    for (const char *byte = driver_text(visit->driver); *byte != '\0'; byte++) {
        assert_in_range((unsigned char)*byte, '\n', '~');
    }
    rig_leave(visit);
    empty_host();
}

TEST(a_storm_that_starts_in_any_scene_breaks_nothing)
{
    enum { STEPS = 60 };
    fill_host();
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        struct rig_visit *visit = open_case(index, (enum language)(index % LANGUAGE_COUNT));
        driver_storm(visit->driver, (uint32_t)index, STEPS);
        assert_false(driver_shows(visit->driver, "players/"));
        rig_leave(visit);
    }
    empty_host();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_scene_fits_every_size_and_is_as_it_was),
        RIG_TEST(a_terminal_without_utf8_gets_only_ascii_from_other_players),
        RIG_TEST(a_storm_that_starts_in_any_scene_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Adventures, on the screen and in words. */
#include "game/cards/table.h"

#include "game/memory.h"
#include "text/cards/words.h"
#include "ui/cards/playing.h"
#include "ui/cards/table.h"

#include <stdlib.h>
#include <string.h>

/* The first move deals the merchant beside the player. */
static const char short_run[] =
    "[edition 2]\n[cards]\nname = Errand\nwidth = 4\nheight = 3\nhealth = 20\nmax_health = 20\n"
    "coins = 99\nshow_next = yes\nhero = page\nacts = yard\nmerchant = merchant\n"
    "[hero page]\nname = Page\ndeck = green 1 1 2 2 3 3\n"
    "[act yard]\nname = Yard\ndeck = red 1 1\nboss = goose\nshop_at = 1\nboss_at = 4\n"
    "[boss goose]\nname = Goose\nvalue_base = 1\n";

/* False when no such region is in sight. */
static bool click_region(struct driver *driver, int32_t action, int32_t value)
{
    const struct canvas *canvas = driver_canvas(driver);
    for (size_t i = 0; i < canvas->region_count; i++) {
        const struct region *region = &canvas->regions[i];
        if (region->action == action && region->value == value) {
            driver_click_at(driver, (struct point){region->area.x, region->area.y}, MOUSE_LEFT);
            driver_wait(driver, PAUSE);
            return true;
        }
    }
    return false;
}

static void play_by_keys(struct driver *driver, const struct game_command *command)
{
    const struct table *table = play_view(driver_play(driver));
    if (command->verb == CARDS_CHOOSE) {
        while (table->wares.chosen != command->arguments[0] - 1) {
            driver_keys(driver, table->wares.columns > 1 ? "right" : "down");
        }
        press(driver, "enter");
        return;
    }
    press(driver, command->verb == CARDS_USE ? "e" : "");
    press(driver, command->count > 0 ? direction_names[command->arguments[0]] : "");
}

static void play_by_mouse(struct driver *driver, const struct game_command *command)
{
    const struct table *table = play_view(driver_play(driver));
    if (command->verb == CARDS_CHOOSE) {
        const int32_t tile = command->arguments[0] - 1;
        while (table->wares.chosen != tile && !click_region(driver, ACTION_TILE, tile)) {
            assert_true(
                click_region(driver, ACTION_PAGE_MENU, tile > table->wares.chosen ? 1 : -1));
        }
        assert_true(click_region(driver, ACTION_ACTIVATE, 0));
        return;
    }
    assert_true(command->verb != CARDS_USE || click_region(driver, ACTION_ABILITY, 0));
    if (command->count > 0 && !click_region(driver, ACTION_UP + command->arguments[0], 0)) {
        struct point cell =
            point_step(view_of(driver).player, (enum direction)command->arguments[0]);
        cards_destination(driver_state(driver), (enum direction)command->arguments[0], &cell);
        driver_click_at(driver, driver_locate(driver, ACTION_BOARD, cell), MOUSE_LEFT);
        driver_wait(driver, PAUSE);
    }
}

/* The planner thinks, and each of its commands is given as a player would give it. */
static void play_out(struct driver *driver, bool by_mouse)
{
    const struct game_bot *bot = cards_rules.bots;
    while (strcmp(bot->name, "planner") != 0) {
        bot++;
    }
    void *memory = memory_allocate(1, bot->memory_size + 1);
    struct random random = {0};
    struct session *session = play_session(driver_play(driver));
    while (!session_status(session).over) {
        struct game_command command;
        const size_t before = session_moves(session)->count;
        assert_true(bot->choose(session_state(session), memory, &random, &command));
        (by_mouse ? play_by_mouse : play_by_keys)(driver, &command);
        if (((const struct table *)play_view(driver_play(driver)))->has_warned) {
            table_apply(play_view(driver_play(driver)), command, NULL);
            driver_wait(driver, PAUSE);
        }
        assert_int_equal(session_moves(session)->count, before + 1);
        assert_int_equal(session_moves(session)->items[before].verb, command.verb);
    }
    free(memory);
}

static void try_sizes(struct driver *driver)
{
    static const struct point sizes[] = {{40, 16},  {41, 30},  {60, 20},  {72, 17},
                                         {100, 30}, {160, 48}, {200, 16}, {80, 24}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(driver, sizes[i].x, sizes[i].y);
    }
}

static struct driver *start_in_shop(struct driver_setup setup)
{
    setup.level_text = short_run;
    struct driver *driver = start(setup);
    press(driver, "right left");
    assert_int_equal(view_of(driver).phase, CARDS_IN_SHOP);
    return driver;
}

TEST(a_ware_is_bought_by_a_second_click_and_a_discard_can_be_left)
{
    struct driver *driver = start_in_shop((struct driver_setup){0});
    struct cards_option ware;
    assert_true(cards_option(driver_state(driver), 2, &ware));
    assert_true(click_region(driver, ACTION_TILE, 1));
    assert_int_equal(view_of(driver).coins, 99);
    assert_true(click_region(driver, ACTION_TILE, 1));
    assert_int_equal(view_of(driver).coins, 99 - ware.price);
    assert_ptr_equal(cards_relic(driver_state(driver), 0), ware.kind);
    assert_shows(driver, " sold ");
    press(driver, "4 8 enter");
    assert_shows(driver, "Remove for $");
    press(driver, "esc");
    assert_int_equal(view_of(driver).phase, CARDS_IN_SHOP);
    driver_restart(driver, &(struct driver_setup){&cards_screen, .opening = APP_CONTINUE});
    assert_shows(driver, " sold ");
    press(driver, "g");
    assert_int_equal(view_of(driver).phase, CARDS_ON_BOARD);
    driver_stop(driver);
}

TEST(a_fatal_step_is_warned_of_when_only_the_ability_is_left)
{
    static const char *const abilities[] = {"ability = hit 99",
                                            "ability = hit 99 to ahead\naimed = yes", ""};
    for (size_t i = 0; i < COUNT_OF(abilities); i++) {
        struct buffer text = {0};
        buffer_format(
            &text,
            "[edition 2]\n[cards]\nbase = adventure\nacts = pit\nhero = page\n"
            "[hero page]\ndeck = red 99 99 99 99\n%s\n[act pit]\ndeck = red 99\nboss = ogre\n",
            abilities[i]);
        struct driver *driver = start((struct driver_setup){.level_text = buffer_text(&text)});
        driver_keys(driver, "left");
        assert_int_equal(view_of(driver).outcome,
                         abilities[i][0] != '\0' ? CARDS_PLAYING : CARDS_DEAD);
        driver_stop(driver);
        buffer_free(&text);
    }
}

TEST(a_fatal_step_is_taken_only_when_it_is_repeated_after_a_pause)
{
    struct driver *driver = start((struct driver_setup){
        .level_text =
            "[edition 2]\n[cards]\nbase = adventure\nacts = pit\nhero = page\n"
            "[hero page]\ndeck = green 1 1 1 1\n[act pit]\ndeck = red 99 99 99\nboss = ogre\n"});
    enum direction way = 0;
    struct cards_forecast forecast = {0};
    for (int32_t i = 0; forecast.outcome != CARDS_DEAD; i++) {
        assert_in_range(i, 0, 40);
        way = i % DIRECTION_COUNT;
        cards_forecast(driver_state(driver), &(struct game_command){CARDS_MOVE, 1, {way}},
                       &forecast);
        press(driver,
              forecast.outcome != CARDS_DEAD && i >= DIRECTION_COUNT ? direction_names[way] : "");
    }
    for (int32_t i = 0; i < 3; i++) {
        driver_keys(driver, direction_names[way]);
    }
    assert_shows(driver, "That would kill you.");
    driver_wait(driver, PAUSE);
    press(driver, direction_names[way]);
    assert_int_equal(view_of(driver).outcome, CARDS_DEAD);
    driver_stop(driver);
}

TEST(every_screen_fits_every_window_in_both_languages)
{
    static const char *const steps[] = {"", "8 enter", "esc c", "tab", "tab", "esc g", "i"};
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver = start_in_shop((struct driver_setup){.language = language});
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            press(driver, steps[i]);
            try_sizes(driver);
        }
        press(driver, "esc");
        play_out(driver, false);
        assert_int_equal(view_of(driver).outcome, CARDS_WON);
        assert_shows(driver, language == LANGUAGE_ENGLISH ? "Page wins" : "Page побеждает");
        try_sizes(driver);
        driver_stop(driver);
    }
}

TEST(every_hero_plays_a_whole_adventure_by_keys_or_by_mouse)
{
    static const char *const heroes[] = {"knight", "thief", "witch", "ranger", "tinker"};
    for (uint32_t i = 0; i < COUNT_OF(heroes); i++) {
        struct driver *driver = start((struct driver_setup){.level = "adventure",
                                                            .seed = i,
                                                            .language = i % LANGUAGE_COUNT,
                                                            .width = i < 3 ? 40 : 80,
                                                            .height = i < 3 ? 16 : 24,
                                                            .pace = PACE_SHORT,
                                                            .outset = {heroes[i], NULL, true}});
        assert_string_equal(view_of(driver).hero->id, heroes[i]);
        play_out(driver, i % 2 == 0);
        assert_shows(driver, tr("Restart"));
        try_sizes(driver);
        driver_stop(driver);
    }
}

TEST(start_plays_the_mode_last_chosen_and_the_command_line_keeps_classic)
{
    const struct driver_setup menu = {&cards_screen};
    struct driver *driver = driver_start(&menu);
    press(driver, "down enter");
    assert_shows(driver, "Choose a hero");
    press(driver, "right enter");
    assert_shows(driver, "Locked.");
    assert_null(play_session(driver_play(driver)));
    press(driver, "left enter right");
    assert_int_equal(view_of(driver).act_count, 3);

    driver_restart(driver, &menu);
    assert_shows(driver, "Classic");
    driver_click(driver, "Start");
    assert_shows(driver, "Choose a hero");
    press(driver, "esc");
    driver_click(driver, "Classic");
    driver_wait(driver, PAUSE);
    driver_click(driver, "Start anew");
    press(driver, "left");
    driver_restart(driver, &menu);
    press(driver, "up enter");
    driver_click(driver, "Start anew");
    assert_string_equal(level_id(session_level(play_session(driver_play(driver)))), "classic");
    driver_stop(driver);
}

TEST(the_daily_adventure_asks_for_no_hero_and_keeps_a_streak_of_its_own)
{
    struct driver *driver = driver_start(&(struct driver_setup){&cards_screen, .pace = PACE_OFF});
    driver_click(driver, "Daily adventure");
    assert_int_equal(session_origin(play_session(driver_play(driver)))->daily, DRIVER_TODAY);
    assert_false(driver_shows(driver, "Take a card"));
    play_out(driver, false);
    assert_shows(driver, "adventure ");
    assert_false(driver_shows(driver, "Now open"));
    driver_click(driver, "Menu");
    const char *streak = strstr(driver_text(driver), "streak 1");
    assert_true(streak != NULL && streak > strstr(driver_text(driver), "Daily adventure"));
    assert_shows(driver, "─ Classic ─");
    driver_stop(driver);
}

TEST(a_win_opens_heroes_and_a_tier_which_the_next_run_can_take)
{
    struct driver *driver = start((struct driver_setup){.level_text = short_run});
    play_out(driver, false);
    driver_restart(driver, &(struct driver_setup){&cards_screen, .level = "adventure"});
    press(driver, "enter right enter");
    assert_shows(driver, "Choose a tier");
    try_sizes(driver);
    press(driver, "right enter");
    assert_string_equal(view_of(driver).hero->id, "thief");
    assert_int_equal(view_of(driver).tier_number, 1);
    driver_stop(driver);
}

TEST(the_collection_hides_what_is_not_found_and_tells_how_to_open_the_rest)
{
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver =
            driver_start(&(struct driver_setup){&cards_screen, .language = language});
        driver_click(driver, tr("Collection"));
        press(driver, "right");
        assert_shows(driver, tr("Beat a boss."));
        for (int32_t page = 1; page < 5; page++) {
            press(driver, "tab end");
            try_sizes(driver);
            assert_int_equal(driver_shows(driver, tr("Unknown")), page < 4);
        }
        driver_stop(driver);
    }
}

TEST(a_fresh_puzzle_is_tried_again_on_its_seed_and_followed_by_another)
{
    struct driver *driver = start((struct driver_setup){.level = "fresh-puzzle-easy", .seed = 7});
    press(driver, "r");
    assert_int_equal(session_origin(play_session(driver_play(driver)))->seed, 7);
    while (view_of(driver).outcome == CARDS_PLAYING) {
        press(driver, "t");
        press(driver, direction_names[view_of(driver).hint]);
    }
    assert_shows(driver, "New puzzle");
    press(driver, "enter");
    assert_true(view_of(driver).is_fresh && view_of(driver).moves == 0);
    assert_int_not_equal(session_origin(play_session(driver_play(driver)))->seed, 7);
    driver_stop(driver);
}

TEST(words_tell_wares_the_deck_and_the_collection)
{
    struct buffer out = {0};
    struct session *session = play_start(&cards_rules, short_run, 1);
    play(session, "move right, move left");
    cards_words.glance(session, &out);
    assert_contains(buffer_text(&out), "10. Go on.");
    assert_true(cards_words.answer(session, "deck", &out));
    assert_contains(buffer_text(&out), "of 2. Leaves with the act.");
    assert_true(cards_words.answer(session, "collection", &out));
    assert_contains(buffer_text(&out), "Bosses: 1 of 1.\nGoose.");
    session_destroy(session);
    buffer_free(&out);
}

TEST(a_storm_of_input_breaks_nothing)
{
    for (uint32_t i = 0; i < 4; i++) {
        const struct driver_setup setup = {.language = i % LANGUAGE_COUNT, .ascii = i >= 2};
        struct driver *driver = start_in_shop(setup);
        driver_storm(driver, i, 300);
        driver_restart(driver,
                       &(struct driver_setup){&cards_screen, .opening = APP_NEW,
                                              .level = "adventure", .language = setup.language});
        driver_storm(driver, i, 300);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ware_is_bought_by_a_second_click_and_a_discard_can_be_left),
        cmocka_unit_test(a_fatal_step_is_warned_of_when_only_the_ability_is_left),
        cmocka_unit_test(a_fatal_step_is_taken_only_when_it_is_repeated_after_a_pause),
        cmocka_unit_test(every_screen_fits_every_window_in_both_languages),
        cmocka_unit_test(every_hero_plays_a_whole_adventure_by_keys_or_by_mouse),
        cmocka_unit_test(start_plays_the_mode_last_chosen_and_the_command_line_keeps_classic),
        cmocka_unit_test(the_daily_adventure_asks_for_no_hero_and_keeps_a_streak_of_its_own),
        cmocka_unit_test(a_win_opens_heroes_and_a_tier_which_the_next_run_can_take),
        cmocka_unit_test(the_collection_hides_what_is_not_found_and_tells_how_to_open_the_rest),
        cmocka_unit_test(a_fresh_puzzle_is_tried_again_on_its_seed_and_followed_by_another),
        cmocka_unit_test(words_tell_wares_the_deck_and_the_collection),
        cmocka_unit_test(a_storm_of_input_breaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

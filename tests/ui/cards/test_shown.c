/* What Cards tells a player: all that the rules need, nothing untrue, and no solution. */
#include "game/cards/table.h"

#include "game/memory.h"
#include "text/cards/words.h"
#include "ui/cards/screen.h"
#include "ui/cards/table.h"
#include "ui/driver.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_SIZE = 256, MOVE_LIMIT = 40 };

static const char *const move_keys[DIRECTION_COUNT] = {"up", "down", "left", "right"};

static struct driver *start(struct driver_setup setup)
{
    setup.game = &cards_screen;
    setup.opening = APP_NEW;
    setup.pace = PACE_OFF;
    return driver_start(&setup);
}

static const struct session *session_of(struct driver *driver)
{
    return play_session(driver_play(driver));
}

static glob_t shipped_files(void)
{
    glob_t files;
    assert_int_equal(glob("levels/cards/*.ini", 0, NULL, &files), 0);
    assert_int_equal(glob("levels/cards/puzzles/*.ini", GLOB_APPEND, NULL, &files), 0);
    return files;
}

/* Fails unless a row has `name`, then only spaces or a bar, and then what printf would print. */
static void expect_figure(struct driver *driver, const char *name, const char *format, long long a,
                          long long b)
{
    char value[TEXT_SIZE];
    snprintf(value, sizeof value, format, a, b);
    for (const char *at = driver_text(driver); (at = strstr(at, name)) != NULL; at++) {
        const char *next = at + strlen(name);
        next += strcspn(next, "\n+-0123456789");
        if (strncmp(next, value, strlen(value)) == 0) {
            return;
        }
    }
    fail_msg("no '%s %s' in:\n%s", name, value, driver_text(driver));
}

static void expect_deck(struct driver *driver, const struct cards_view *view)
{
    struct cards_card card;
    if (!cards_upcoming(session_state(session_of(driver)), 0, &card)) {
        return;
    }
    const char *name = view->deck_left > 0 ? tr("Deck") : tr_as("card", "Next");
    assert_shows(driver, name);
    const char *at = strstr(driver_text(driver), name);
    for (int32_t i = 0; i <= view->deck_left; i++) {
        char chip[FACE_LABEL_SIZE];
        assert_true(cards_upcoming(session_state(session_of(driver)), i, &card));
        face_spell_chip(driver_canvas(driver), card, chip);
        const char *part = view->deck_left > 0 ? chip : face_mark(driver_canvas(driver), card.kind);
        assert_contains(at, part);
        at = strstr(at, part) + strlen(part);
    }
}

static void expect_rules(struct driver *driver)
{
    const struct cards_view view = table_view(session_of(driver));
    const bool is_narrow = !driver_shows(driver, tr("Moves left"));
    if (view.max_health > 0) {
        expect_figure(driver, tr("Health"), "%lld/%lld", view.health, view.max_health);
    }
    if (view.move_limit > 0 && is_narrow) {
        expect_figure(driver, tr("Moves"), "%lld/%lld", view.moves, view.move_limit);
    }
    if (play_par(driver_play(driver)) > 0) {
        expect_figure(driver, tr("Par"), "%lld", play_par(driver_play(driver)), 0);
    }
    if (view.blade_wear != CHANCE_CERTAIN) {
        expect_figure(driver, tr("Blade wear"), "%lld%%", view.blade_wear / CHANCE_PERCENT, 0);
    }
    if (view.poison_effect > 0) {
        expect_figure(driver, tr("Poison heals"), "+%lld", view.poison_effect, 0);
    }
    assert_int_equal(driver_shows(driver, tr("Edges")), view.wraps);
    expect_deck(driver, &view);
}

/* An adventure tells its hero's rules on a page of their own, and has other figures. */
static void expect_standing(struct driver *driver)
{
    const struct cards_view view = table_view(session_of(driver));
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%lld/%lld", (long long)view.health, (long long)view.max_health);
    assert_shows(driver, text);
    snprintf(text, sizeof text, "$%lld", (long long)view.coins);
    assert_shows(driver, text);
    assert_shows(driver, tr(view.hero->ability_name));
}

static void expect_cursor_on_player(struct driver *driver)
{
    const struct canvas *canvas = driver_canvas(driver);
    const struct region *board = canvas_hit(canvas, canvas->cursor);
    assert_true(board != NULL && board->action == ACTION_BOARD);
    assert_true(
        point_equal(region_cell(board, canvas->cursor), table_view(session_of(driver)).player));
}

/* Plays at random, and checks every position. No card may move from under the pointer. */
static void check_level(const char *file, enum language language, struct point size)
{
    struct driver *driver = start((struct driver_setup){
        .level = file, .seed = 3, .language = language, .width = size.x, .height = size.y});
    const struct point corner = driver_locate(driver, ACTION_BOARD, (struct point){0, 0});
    struct random random = random_stream(3, 0);
    for (int i = 0; i < MOVE_LIMIT && !session_status(session_of(driver)).over; i++) {
        if (table_view(session_of(driver)).phase != CARDS_ON_BOARD) {
            driver_keys(driver, "g");
        }
        (table_view(session_of(driver)).act_count > 0 ? expect_standing : expect_rules)(driver);
        expect_cursor_on_player(driver);
        if (!point_equal(corner, driver_locate(driver, ACTION_BOARD, (struct point){0, 0}))) {
            fail_msg("the board moved:\n%s", driver_text(driver));
        }
        enum direction way = 0;
        do {
            way = random_below(&random, DIRECTION_COUNT);
        } while (!cards_destination(session_state(session_of(driver)), way, &(struct point){0}));
        driver_keys(driver, move_keys[way]);
    }
    driver_stop(driver);
}

TEST(every_level_shows_what_its_rules_need_at_every_size)
{
    static const struct point sizes[] = {{40, 16}, {59, 19}, {80, 16}, {80, 24}};
    glob_t files = shipped_files();
    for (size_t i = 0; i < files.gl_pathc * LANGUAGE_COUNT; i++) {
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            check_level(files.gl_pathv[i / LANGUAGE_COUNT], i % LANGUAGE_COUNT, sizes[size]);
        }
    }
    globfree(&files);
}

TEST(a_level_with_every_rule_at_once_fits_the_least_window)
{
    struct buffer level = {0};
    buffer_add(&level, "[cards]\nwidth = 7\nheight = 7\nmax_health = 9999\nmove_limit = 9999\n"
                       "hero = all\nshow_next = yes\nextras = blade, shield, poison\n"
                       "[hero all]\nblade_wear = 25%\npoison_effect = 12\nwraps = yes\n");
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        struct driver *driver = start((struct driver_setup){
            .level_text = buffer_text(&level), .language = language, .width = 40, .height = 16});
        expect_rules(driver);
        driver_locate(driver, ACTION_BOARD, (struct point){6, 6});
        driver_stop(driver);
    }
    buffer_free(&level);
}

TEST(a_deck_too_long_to_show_ends_in_an_ellipsis)
{
    struct buffer level = {0};
    buffer_add(&level, "[cards]\ngoal = health\ngoal_health = 15\nmax_health = 17\n"
                       "[board]\n@ +1\n+1 +1\n[deck]\n");
    for (int i = 0; i < 100; i++) {
        buffer_add(&level, "+1\n");
    }
    struct driver *driver = start((struct driver_setup){.level_text = buffer_text(&level)});
    assert_shows(driver, "♥+1…");
    expect_figure(driver, "Health cap", "%lld", 17, 0);
    driver_resize(driver, 40, 16);
    assert_shows(driver, "♥+1…");
    assert_shows(driver, "Health 10/17");
    driver_stop(driver);
    buffer_free(&level);
}

TEST(the_player_s_card_shows_all_three_numbers_of_a_full_gear)
{
    struct driver *driver = start((struct driver_setup){
        .level_text = "[cards]\nrefill = .\ncoins = 1\n[board]\n@ blade13 shield1 poison17\n"
                      ". . . .\n. . . ."});
    driver_keys(driver, "right right");
    assert_shows(driver, "♠13 ◊1");
    driver_keys(driver, "right");
    assert_shows(driver, "♠13◊1¡16");
    driver_stop(driver);
}

TEST(small_cards_show_growth_and_a_blade_is_no_fraction)
{
    static const char *const levels[] = {
        "[cards]\nrefill = .\n[board]\n@ blade4 .\n. troll2 .\n. . apple5",
        "[cards]\nrefill = .\n[board]\n@ blade4\n. troll2\n. apple5\n. .\n. .\n. .\n. ."};
    for (size_t i = 0; i < COUNT_OF(levels) * 2; i++) {
        const bool ascii = i % 2;
        struct driver *driver = start((struct driver_setup){
            .level_text = levels[i / 2], .width = 40, .height = 16, .ascii = ascii});
        driver_keys(driver, "right");
        assert_shows(driver, ascii ? ")4" : "♠4");
        assert_false(driver_shows(driver, "/"));
        assert_true(ascii || (driver_shows(driver, "↑") && driver_shows(driver, "↓")));
        driver_stop(driver);
    }
}

/* The driver fails on a text that is cut. */
TEST(a_click_explains_any_card_whole_in_the_least_window)
{
    static const char *const cards[] = {"blade1", "shield1", "poison1", "chest1",
                                        "bomb1",  "coins1",  "troll1",  "apple1"};
    for (size_t i = 0; i < COUNT_OF(cards) * LANGUAGE_COUNT; i++) {
        char level[TEXT_SIZE];
        snprintf(level, sizeof level,
                 "[cards]\nhero = knight\nmax_health = 20\n[board]\n@ . %s\n. . .\n-1 troll1 .",
                 cards[i / LANGUAGE_COUNT]);
        struct driver *driver = start((struct driver_setup){
            .level_text = level, .language = i % LANGUAGE_COUNT, .width = 40, .height = 16});
        const struct point cell = {2, 0};
        char title[TEXT_SIZE];
        snprintf(title, sizeof title, "%s. ",
                 tr(table_card(session_of(driver), cell.x, cell.y).kind->name));
        assert_false(driver_shows(driver, title));
        driver_click_at(driver, driver_locate(driver, ACTION_BOARD, cell), MOUSE_RIGHT);
        assert_shows(driver, title);
        driver_stop(driver);
    }
}

static void expect_legend(const char *keys, const char *board, const char *line)
{
    struct session *session = table_start(keys, board);
    struct buffer text = {0};
    cards_add_legend(&text, session_state(session));
    assert_contains(buffer_text(&text), line);
    buffer_free(&text);
    session_destroy(session);
}

TEST(descriptions_follow_the_rules_in_force)
{
    static const char *const cases[][3] = {
        {"", "blade1", "one you hold. Your blade wears by as much as it cuts.\n"},
        {"hero = knight", "blade1", "one you hold. Your blade wears by 50% of what it cuts.\n"},
        {"hero = knight", ".", "Knight. A fencer. Your blade wears by 50% of what it cuts.\n"},
        {"hero = knight\n[hero knight]\nblade_wear = 12.5%", "blade1",
         "hold. Your blade wears by 12.5%"},
        {"hero = knight\n[hero knight]\nblade_wear = 0", "blade1",
         "hold. Your blade never wears.\n"},
        {"", "poison1", "number. Poison costs 1 health a move. A green card cures it.\n"},
        {"hero = witch", "poison1", "its number. Poison heals you by 1 a move.\n"},
        {"hero = witch\n[hero witch]\npoison_effect = -3", "poison1", "number. Poison costs 3"},
        {"hero = witch\n[hero witch]\npoison_effect = 0", "poison1", "number. Poison does you no"},
        {"hero = thief\n[hero thief]\nwraps = no", ".", "Thief. A climber.\n"},
        {"", "troll1", "Troll. A monster. Grows by 1 with every move, up to 15.\n"},
        {"[card troll]\ngrowth = 2\nvalue_limit = 9", "troll1", "by 2 with every move, up to 9.\n"},
        {"[card apple]\ngrowth = -3", "apple9", "heart. Withers by 3 with every move.\n"},
        {"[card red]\ngrowth = 4", "-1", "off your health. Grows by 4 with every move.\n"},
        {"", "chest1", "One of: Heart, Blade, Shield (up to 1), Coins (up to 3).\n"},
        {"[card chest]\ncontents = poison", "chest1", "One of: Poison.\n"},
        {"[card red]\nremains = green", "bomb1", "there. Monster turns into Heart.\n"},
        {"[card shield]\nvalue_limit = 3", "shield2", "Lasts as many blows as its number.\n"},
        {"max_health = 12", "+1", "to your health. Health stops at 12.\n"},
        {"", "coins1", "Coins. Safe to take. Add their number to your score.\n"},
        {"goal = coins", "coins1", "Coins. Safe to take.\n"},
    };
    language_set(LANGUAGE_ENGLISH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char board[TEXT_SIZE];
        snprintf(board, sizeof board, "@ %s\n. .", cases[i][1]);
        expect_legend(cases[i][0], board, cases[i][2]);
    }
}

TEST(the_descriptions_that_1_0_stored_follow_the_rules_too)
{
    static const char keys[] = "hero = knight\n[card blade]\ndescription = Cuts monsters down and "
                               "wears by as much. Replaces the one you hold.";
    language_set(LANGUAGE_RUSSIAN);
    expect_legend(keys, "@ blade1\n. .",
                  "Рубит монстров. Заменяет прежний. Ваш клинок тупится на 50%");
    language_set(LANGUAGE_ENGLISH);
    expect_legend(keys, "@ blade1\n. .", "Blade. Cuts monsters down. Replaces the one you hold.");
}

TEST(shipped_descriptions_state_no_number_that_could_go_stale)
{
    static const char cap[] = "Health stops at ";
    glob_t files = shipped_files();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        struct driver *driver = start((struct driver_setup){.level = files.gl_pathv[i]});
        const struct session *session = session_of(driver);
        const char *stated = strstr(level_info(session_level(session))->description, cap);
        if (stated != NULL) {
            assert_int_equal(strtol(stated + strlen(cap), NULL, 10),
                             table_view(session).max_health);
        }
        const struct cards_kind *kind = NULL;
        for (size_t k = 0; (kind = cards_kind_used(session_state(session), k)) != NULL; k++) {
            for (const char *at = kind->description; (at = strpbrk(at, "0123456789")) != NULL;
                 at++) {
                assert_true(at > kind->description && at[-1] == '$');
            }
        }
        driver_stop(driver);
    }
    globfree(&files);
}

TEST(the_stated_share_of_red_cards_is_the_share_that_is_dealt)
{
    enum { DEALS = 4000 };
    struct session *session =
        table_start("health = 9999\npoints_per_level = 9999\nstart_level = 5\n"
                    "extras = coins\n[card coins]\nchance = 40%",
                    "@ .\n. .");
    struct buffer text = {0};
    language_set(LANGUAGE_ENGLISH);
    cards_words.look(session, &text);
    assert_contains(buffer_text(&text), "New cards are 30% red.");
    int red = 0;
    for (int i = 0; i < DEALS; i++) {
        assert_true(table_move(session, i % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_LEFT));
        red += table_card(session, i % 2, 0).kind->effect == CARDS_HARM;
    }
    assert_in_range(red, DEALS * 27 / 100, DEALS * 33 / 100);
    session_destroy(session);

    session = table_start("refill = -1", "@ .\n. .");
    buffer_clear(&text);
    cards_words.look(session, &text);
    assert_null(strstr(buffer_text(&text), "New cards"));
    session_destroy(session);
    buffer_free(&text);
}

/* Both boards are lost by the same moves, which go wrong first on one and last on the other. */
TEST(a_lost_puzzle_does_not_tell_where_it_went_wrong)
{
    static const char *const boards[] = {"door @ . -99\n# # # #", "# @ . -99\n# # door #"};
    struct cell *screens[2];
    size_t cell_count = 0;
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        char level[TEXT_SIZE];
        snprintf(level, sizeof level, "[cards]\ngoal = exit\nrefill = stone\n[board]\n%s",
                 boards[i]);
        struct driver *driver =
            start((struct driver_setup){.level_text = level, .width = 40, .height = 16});
        driver_keys(driver, "right right");
        driver_settle(driver);
        struct cards_review review = cards_review(session_of(driver));
        assert_int_equal(review.turning_point, i + 1);
        cards_review_free(&review);

        struct buffer text = {0};
        cards_words.summarize(session_of(driver), &text);
        assert_string_equal(buffer_text(&text), "Your health ran out.\n");
        buffer_free(&text);
        assert_shows(driver, "Your health ran out.");

        struct canvas graph = {0};
        canvas_reset(&graph, 40, 7);
        cards_screen.draw_result(play_view(driver_play(driver)), &graph, canvas_bounds(&graph));
        cell_count = (size_t)graph.width * (size_t)graph.height;
        screens[i] = memory_copy(graph.cells, cell_count, sizeof *graph.cells);
        canvas_free(&graph);
        driver_stop(driver);
    }
    for (size_t i = 0; i < cell_count; i++) {
        assert_int_equal(screens[0][i].character, screens[1][i].character);
        assert_int_equal(screens[0][i].style.foreground, screens[1][i].style.foreground);
    }
    free(screens[0]);
    free(screens[1]);
}

TEST(only_a_fuse_that_ends_in_a_blast_is_warned_of)
{
    static const struct {
        const char *keys;
        bool blasts;
    } cases[] = {
        {"on_fuse = become green", false},
        {"effect = bomb\non_fuse = heal 1", false},
        {"effect = bomb", true},
        {"effect = heal\non_fuse = heal 1, blast 2", true},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char level[TEXT_SIZE];
        snprintf(level, sizeof level,
                 "[cards]\nrefill = .\n[card egg]\nfuse = 1\n%s\n[board]\n@ . .\n. . +1\n. +1 egg",
                 cases[i].keys);
        struct driver *driver = start((struct driver_setup){.level_text = level});
        struct buffer told = {0};
        cards_words.glance(session_of(driver), &told);
        assert_int_equal(strstr(told.bytes, "blasts row 3 and column 3") != NULL, cases[i].blasts);
        assert_int_equal(driver_shows(driver, "!"), cases[i].blasts);
        buffer_free(&told);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_shows_what_its_rules_need_at_every_size),
        cmocka_unit_test(a_level_with_every_rule_at_once_fits_the_least_window),
        cmocka_unit_test(a_deck_too_long_to_show_ends_in_an_ellipsis),
        cmocka_unit_test(the_player_s_card_shows_all_three_numbers_of_a_full_gear),
        cmocka_unit_test(small_cards_show_growth_and_a_blade_is_no_fraction),
        cmocka_unit_test(a_click_explains_any_card_whole_in_the_least_window),
        cmocka_unit_test(descriptions_follow_the_rules_in_force),
        cmocka_unit_test(the_descriptions_that_1_0_stored_follow_the_rules_too),
        cmocka_unit_test(shipped_descriptions_state_no_number_that_could_go_stale),
        cmocka_unit_test(the_stated_share_of_red_cards_is_the_share_that_is_dealt),
        cmocka_unit_test(a_lost_puzzle_does_not_tell_where_it_went_wrong),
        cmocka_unit_test(only_a_fuse_that_ends_in_a_blast_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

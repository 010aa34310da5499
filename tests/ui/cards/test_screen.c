/* The screen of Cards, driven as a player drives it. */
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

static const char fixed_level[] = "[cards]\nname = Fixed\nrefill = -1\n"
                                  "[board]\n+1 +7 +1\n-4 @ +2\n+1 -30 +1\n";

static struct driver *start(struct driver_setup setup)
{
    return driver_start_game(&cards_screen, setup);
}

static struct cards_view view_of(struct driver *driver)
{
    return table_view(play_session(driver_play(driver)));
}

static void click_card(struct driver *driver, int32_t x, int32_t y, enum mouse_button button)
{
    driver_click_at(driver, driver_locate(driver, ACTION_BOARD, (struct point){x, y}), button);
}

/* Where a character first stands on the screen; (-1, -1) when it does not. */
static struct point find(struct driver *driver, uint32_t character)
{
    const struct canvas *canvas = driver_canvas(driver);
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        if (canvas->cells[i].character == character) {
            return (struct point){i % canvas->width, i / canvas->width};
        }
    }
    return (struct point){-1, -1};
}

static int count(struct driver *driver, const char *text)
{
    int found = 0;
    for (const char *at = driver_text(driver); (at = strstr(at, text)) != NULL; at++) {
        found++;
    }
    return found;
}

TEST(the_player_is_outlined_in_yellow_and_numbers_stand_in_the_middle)
{
    struct driver *driver = start((struct driver_setup){.level_text = fixed_level});
    const struct canvas *canvas = driver_canvas(driver);
    const struct point corner = find(driver, U'╔');
    const struct point far = find(driver, U'╝');
    assert_int_equal(canvas_cell(canvas, corner.x, corner.y)->style.foreground, INK(INK_YELLOW));
    const struct point middle = {(corner.x + far.x) / 2, (corner.y + far.y) / 2};
    const struct cell *above = canvas_cell(canvas, middle.x, middle.y - (far.y - corner.y + 1));
    const struct cell *left = canvas_cell(canvas, middle.x - (far.x - corner.x + 2), middle.y);
    assert_int_equal(canvas_cell(canvas, middle.x, middle.y)->character, '0');
    assert_int_equal(above->character, '7');
    assert_int_equal(above->style.foreground, INK(INK_GREEN));
    assert_int_equal(left->character, '4');
    assert_int_equal(left->style.foreground, INK(INK_RED));
    driver_stop(driver);
}

TEST(only_a_left_click_on_a_neighbour_moves)
{
    struct driver *driver = start((struct driver_setup){.level_text = fixed_level});
    char *before = strdup(driver_text(driver));
    click_card(driver, 0, 0, MOUSE_LEFT);
    click_card(driver, 1, 1, MOUSE_LEFT);
    click_card(driver, 0, 1, MOUSE_RIGHT);
    assert_int_equal(view_of(driver).moves, 0);
    assert_string_equal(driver_text(driver), before);
    free(before);
    click_card(driver, 1, 0, MOUSE_LEFT);
    assert_int_equal(view_of(driver).health, 17);
    driver_stop(driver);
}

TEST(a_dungeon_explains_a_card_on_a_click_and_all_of_them_on_a_key)
{
    struct driver *driver = start(
        (struct driver_setup){.level_text = "[cards]\n[board]\n@ +1 +1\n+1 +1 +1\n+1 +1 shield",
                              .width = 40,
                              .height = 16});
    assert_false(driver_shows(driver, "Stops the next"));
    click_card(driver, 2, 2, MOUSE_RIGHT);
    assert_true(driver_shows(driver, "Stops the next"));
    driver_keys(driver, "x");
    assert_true(driver_shows(driver, "Heart. Adds"));
    driver_stop(driver);
}

TEST(a_move_shrinks_slides_and_grows_in_about_200_ms)
{
    struct driver *driver = start((struct driver_setup){.level_text = fixed_level});
    const struct point before = find(driver, U'╔');
    int32_t leftmost = before.x;
    int between = 0;
    int fewest = 8;
    bool flew = false;
    int64_t elapsed = 0;
    driver_keys(driver, "left");
    for (; play_timeline(driver_play(driver))->count > 0; elapsed += TWEEN_FRAME_MS) {
        const int32_t x = find(driver, U'╔').x;
        between += x < before.x && x > before.x - 13;
        leftmost = x < 0 ? leftmost : least(leftmost, x); /* the value can fly over it */
        fewest = least(fewest, count(driver, "Monster"));
        flew = flew || driver_shows(driver, " -4 ");
        driver_wait(driver, TWEEN_FRAME_MS);
    }
    assert_in_range(elapsed, 180, 240);
    assert_true(between >= 2);
    assert_true(flew);
    assert_int_equal(fewest, 1);
    assert_int_equal(count(driver, "Monster"), 2);
    assert_int_equal(find(driver, U'╔').x, before.x - 14);
    assert_int_equal(leftmost, before.x - 15); /* the shake */
    driver_stop(driver);
}

TEST(clicks_faster_than_the_tweens_end_in_the_picture_without_them)
{
    static const struct point ring[] = {{1, 0}, {2, 0}, {2, 1}, {1, 1}};
    char *pictures[2];
    for (int fast = 0; fast < 2; fast++) {
        struct driver *driver = start((struct driver_setup){
            .level_text = "[cards]\nhealth = 500", .pace = fast ? PACE_FULL : PACE_OFF, .seed = 9});
        for (int i = 0; i < 43; i++) {
            click_card(driver, ring[i % 4].x, ring[i % 4].y, MOUSE_LEFT);
            driver_wait(driver, fast * i * 7 % 100);
        }
        driver_settle(driver);
        assert_int_equal(view_of(driver).moves, 43);
        pictures[fast] = strdup(driver_text(driver));
        driver_stop(driver);
    }
    assert_string_equal(pictures[0], pictures[1]);
    free(pictures[0]);
    free(pictures[1]);
}

TEST(a_game_is_finished_and_restarted_by_mouse_alone_and_by_keys_alone)
{
    for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
        struct driver *driver = driver_start(&(struct driver_setup){&cards_screen, .seed = 2});
        assert_true(driver_shows(driver, "Record"));
        by_mouse ? driver_click(driver, "Start") : driver_keys(driver, "enter");
        while (view_of(driver).outcome == CARDS_PLAYING && view_of(driver).moves < 3000) {
            const bool goes_up = view_of(driver).moves % 2 == 0;
            assert_true(driver_shows(driver, "Score") && driver_shows(driver, "Difficulty"));
            by_mouse ? click_card(driver, 1, !goes_up, MOUSE_LEFT)
                     : driver_keys(driver, goes_up ? "w" : "j");
        }
        driver_settle(driver);
        char text[64];
        snprintf(text, sizeof text, "Score: %d", (int)view_of(driver).moves);
        assert_contains(driver_text(driver), text);
        snprintf(text, sizeof text, "Difficulty reached: %d", (int)view_of(driver).moves / 10 + 1);
        assert_contains(driver_text(driver), text);
        assert_true(driver_shows(driver, "Game over"));
        by_mouse ? driver_click(driver, "Restart") : driver_keys(driver, "enter");
        assert_int_equal(view_of(driver).moves, 0);
        driver_stop(driver);
    }
}

static bool is_lit(struct driver *driver, enum ink ink)
{
    const struct canvas *canvas = driver_canvas(driver);
    int lit = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        lit += canvas->cells[i].style.background == INK_SOLID(ink);
    }
    return lit > 10;
}

TEST(an_unfinished_game_leaves_a_record_and_beating_it_flashes)
{
    const struct driver_setup setup = {&cards_screen, .opening = APP_NEW, .pace = PACE_OFF};
    struct driver *driver = start(setup);
    driver_keys(driver, "w s w s w s w s w");
    assert_false(is_lit(driver, INK_ORANGE));
    driver_keys(driver, "s");
    assert_true(is_lit(driver, INK_ORANGE));
    driver_restart(driver, &setup);
    driver_keys(driver, "w s w s w s w s w s");
    assert_false(driver_shows(driver, "New record"));
    driver_keys(driver, "w");
    assert_true(driver_shows(driver, "New record") && is_lit(driver, INK_YELLOW));
    driver_keys(driver, "t");
    assert_true(driver_shows(driver, "none after a hint") && driver_shows(driver, "Hint: go"));
    driver_stop(driver);
}

TEST(a_puzzle_is_lost_taken_back_solved_and_followed_by_the_next)
{
    struct driver *driver = start((struct driver_setup){.level = "puzzles/01-first-steps"});
    driver_keys(driver, "down");
    driver_settle(driver);
    assert_shows(driver, "Your health ran out.");
    driver_keys(driver, "u right right");
    driver_settle(driver);
    assert_true(driver_shows(driver, "Solved in 2 moves."));
    driver_click(driver, "Next");
    assert_true(driver_shows(driver, "The toll"));
    driver_stop(driver);
}

TEST(restart_reads_the_file_again_and_shows_its_mistakes)
{
    struct driver *driver = start((struct driver_setup){0});
    driver_write(driver, "levels/cards/mine.ini", "[cards]\nhealth = 11\n");
    driver_restart(driver,
                   &(struct driver_setup){&cards_screen, .opening = APP_NEW, .level = "mine"});
    driver_write(driver, "levels/cards/mine.ini", "[cards]\nhelth = 12\n");
    driver_keys(driver, "r");
    assert_contains(driver_text(driver), "'health'");
    assert_int_equal(view_of(driver).health, 11);
    driver_write(driver, "levels/cards/mine.ini", "[cards]\nhealth = 12\n");
    driver_keys(driver, "esc r");
    assert_int_equal(view_of(driver).health, 12);
    driver_stop(driver);
}

static const struct point sizes[] = {{40, 16}, {59, 19}, {80, 16}, {160, 48}, {80, 24}};

/* The driver fails on clipped text, and driver_locate on a card that is out of sight. */
static void try_sizes(struct driver *driver)
{
    const struct cards_view view = view_of(driver);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        driver_resize(driver, sizes[i].x, sizes[i].y);
        driver_locate(driver, ACTION_BOARD, (struct point){0, 0});
        driver_locate(driver, ACTION_BOARD, (struct point){view.width - 1, view.height - 1});
        const char *figure = view.goal == CARDS_GOAL_NONE ? tr("Difficulty") : tr("Moves");
        assert_contains(driver_text(driver), view.act_count > 0 ? "1/3" : figure);
    }
}

TEST(every_level_fits_every_window_in_both_languages)
{
    glob_t files;
    assert_int_equal(glob("levels/cards/*.ini", 0, NULL, &files), 0);
    assert_int_equal(glob("levels/cards/puzzles/*.ini", GLOB_APPEND, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc * LANGUAGE_COUNT; i++) {
        struct driver *driver = start((struct driver_setup){
            .level = files.gl_pathv[i / LANGUAGE_COUNT], .language = i % LANGUAGE_COUNT});
        try_sizes(driver);
        driver_stop(driver);
    }
    globfree(&files);
}

TEST(huge_numbers_are_shortened_to_fit)
{
    struct driver *driver = start((struct driver_setup){
        .level_text = "[cards]\nwidth = 7\nheight = 7\nhealth = 9999\nvalue_base = 9999",
        .width = 40,
        .height = 16});
    assert_true(driver_shows(driver, "+10k"));
    try_sizes(driver);
    driver_stop(driver);
}

TEST(snapshots)
{
    static const struct {
        const char *name;
        const char *level;
        const char *keys;
    } scenes[] = {
        {"classic", "classic", "w a s d"},
        {"dungeon", "dungeon", "w a s d d w t"},
        {"puzzle", "puzzles/09-fuse", "a w"},
        {"over", "puzzles/02-toll", "d"},
    };
    for (size_t i = 0; i < COUNT_OF(scenes) * LANGUAGE_COUNT; i++) {
        const enum language language = i % LANGUAGE_COUNT;
        struct driver *driver = start((struct driver_setup){
            .level = scenes[i / LANGUAGE_COUNT].level, .seed = 5, .language = language});
        driver_keys(driver, scenes[i / LANGUAGE_COUNT].keys);
        driver_settle(driver);
        for (int32_t width = 80; width >= 40; width -= 40) {
            char name[64];
            snprintf(name, sizeof name, "cards/%s-%s-%d", scenes[i / LANGUAGE_COUNT].name,
                     language_codes[language], width);
            driver_resize(driver, width, width == 80 ? 24 : 16);
            driver_snapshot(driver, name);
        }
        driver_stop(driver);
    }
}

TEST(a_storm_of_input_breaks_nothing)
{
    static const char *const levels[] = {"dungeon-thief", "board-7", "puzzles/21-mint"};
    for (uint32_t i = 0; i < COUNT_OF(levels); i++) {
        struct driver *driver = start((struct driver_setup){.level = levels[i], .ascii = i == 1});
        driver_storm(driver, i, 500);
        driver_stop(driver);
    }
}

/* What the plain mode would say after some moves. */
static const char *tell(struct session *session, const char *moves, struct buffer *out)
{
    play(session, moves);
    buffer_clear(out);
    for (size_t i = 0; i < session_events(session)->count; i++) {
        cards_words.tell(session, &session_events(session)->items[i], out);
    }
    cards_words.glance(session, out);
    return buffer_text(out);
}

TEST(words_tell_all_that_the_screen_shows)
{
    struct buffer text = {0};
    language_set(LANGUAGE_ENGLISH);
    struct session *session =
        table_start("show_next = yes\nrefill = +2", "@ blade2 -5\n-1 bomb9 -30");
    assert_contains(tell(session, "move right, move right", &text),
                    "Taken: Monster -5.Your blade cuts 2 and has 0 left.You lose 3 and have 7.");
    assert_contains(buffer_text(&text), "Down: Monster -30. Left: Heart +2.\n"
                                        "After your move a bomb blasts row 2 and column 2.\n"
                                        "To be dealt: Heart +2.");
    cards_words.look(session, &text);
    assert_contains(buffer_text(&text), "Row 2: Monster -1, Bomb -9 (fuse 1), Monster -30.");
    assert_true(cards_words.answer(session, "cards", &text));
    assert_contains(buffer_text(&text), "Blade. Cuts monsters");
    tell(session, "move down", &text);
    cards_words.summarize(session, &text);
    assert_contains(buffer_text(&text),
                    "Score: 3\nOn move 2, going down instead of right would have saved you.");
    buffer_free(&text);
    session_destroy(session);
}

TEST(a_game_is_finished_in_plain_mode)
{
    struct driver *driver = start((struct driver_setup){0});
    char text[16384];
    snprintf(text, sizeof text,
             "printf 'look\\nright\\nm right\\n' | \"$TROIKA\" cards --plain --new --data-dir '%s' "
             "--level puzzles/01-first-steps",
             driver_path(driver, "plain"));
    FILE *output = popen(text, "r");
    text[fread(text, 1, sizeof text - 1, output)] = '\0';
    assert_int_equal(pclose(output), 0);
    assert_contains(text, "Row 1: You 3, Heart +1, Door.");
    assert_contains(text, "Solved in 2 moves.");
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_outlined_in_yellow_and_numbers_stand_in_the_middle),
        cmocka_unit_test(only_a_left_click_on_a_neighbour_moves),
        cmocka_unit_test(a_dungeon_explains_a_card_on_a_click_and_all_of_them_on_a_key),
        cmocka_unit_test(a_move_shrinks_slides_and_grows_in_about_200_ms),
        cmocka_unit_test(clicks_faster_than_the_tweens_end_in_the_picture_without_them),
        cmocka_unit_test(a_game_is_finished_and_restarted_by_mouse_alone_and_by_keys_alone),
        cmocka_unit_test(an_unfinished_game_leaves_a_record_and_beating_it_flashes),
        cmocka_unit_test(a_puzzle_is_lost_taken_back_solved_and_followed_by_the_next),
        cmocka_unit_test(restart_reads_the_file_again_and_shows_its_mistakes),
        cmocka_unit_test(every_level_fits_every_window_in_both_languages),
        cmocka_unit_test(huge_numbers_are_shortened_to_fit),
        cmocka_unit_test(snapshots),
        cmocka_unit_test(a_storm_of_input_breaks_nothing),
        cmocka_unit_test(words_tell_all_that_the_screen_shows),
        cmocka_unit_test(a_game_is_finished_in_plain_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
